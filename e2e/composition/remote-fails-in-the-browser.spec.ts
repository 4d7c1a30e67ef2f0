import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, visit } from '../fixtures/composition-test';
import { expectErrorInsideLayout, signInLink } from '../fixtures/failed-remote';
import {
  browserThrowsOnRender,
  editedBuild,
  promote,
  publish,
  rollBack,
} from '../fixtures/releases';
import { buyWithCash } from '../fixtures/shopping';

const PRODUCT = '/product/ashwagandha';

test.describe('when the account remote fails in the browser', () => {
  const SCRIPTS = '**/releases/account/**';

  async function buysButCannotSignIn(page: Page, whileLoading?: () => Promise<void>) {
    await buyWithCash(page, PRODUCT);
    await page.goto('/login', { waitUntil: 'commit' });
    await whileLoading?.();
    await expectErrorInsideLayout(page);
    await expect(signInLink(page)).toHaveCount(0);
    await expect(page).toHaveTitle(/^An error occurred/);
  }

  test.beforeEach(({ consoleErrors }) =>
    consoleErrors.allow(/^\[account \w+\]/, /\/releases\/account\//),
  );

  test('it answers 404, and a guest still buys', async ({ page }) => {
    await page.route(SCRIPTS, (route) => route.fulfill({ status: 404 }));
    await buysButCannotSignIn(page);
    await expectAccessible(page);
  });

  test('it hangs, and a guest still buys', async ({ page }) => {
    await page.clock.install();
    await page.route(SCRIPTS, () => {});
    await buysButCannotSignIn(page, async () => {
      // The shell gives a remote's script 15 seconds.
      await page
        .locator('script[src*="/releases/account/"]')
        .first()
        .waitFor({ state: 'attached' });
      await page.clock.fastForward(15_000);
    });
  });

  for (const [fault, edit] of [
    [
      'throws on import',
      (text, path) =>
        path === 'web/entry.js' ? `throw new Error('Broken on purpose');${text}` : text,
    ],
    ['throws on render', browserThrowsOnRender('account')],
  ] as const) {
    test(`it ${fault}, and a guest still buys`, async ({ shop, page, scratch, consoleErrors }) => {
      consoleErrors.allow(/Broken on purpose/);
      const release = await publish(shop, editedBuild('account', scratch, edit));
      await promote(shop, 'account', release);
      try {
        await buysButCannotSignIn(page);
        const counted = async () => {
          const { body } = await shop.operator('GET', '/api/operator/releases');
          return body.data
            .flatMap(({ releases }) => releases)
            .find((each) => each.release === release);
        };
        await expect.poll(async () => (await counted()).browser_errors).toBeGreaterThan(0);
      } finally {
        await rollBack(shop, 'account');
      }
    });
  }

  for (const [file, pattern] of [
    ['entry', /\/account\/\w+\/web\/entry\.js/],
    ['chunk', /\/account\/\w+\/web\/\d+\.js/],
  ] as const) {
    test(`a tampered ${file} is not run`, async ({ page, consoleErrors }) => {
      consoleErrors.allow(/integrity/);
      await page.route(pattern, (route) =>
        route.fulfill({ contentType: 'text/javascript', body: 'window.tampered = true' }),
      );
      await visit(page, '/login');
      await expectErrorInsideLayout(page);
      expect(await page.evaluate(() => 'tampered' in window)).toBe(false);
    });
  }
});
