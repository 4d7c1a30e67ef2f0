import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, visit } from '../fixtures/composition-test';
import {
  appending,
  browserThrowsOnRender,
  editedBuild,
  pageData,
  promote,
  publish,
  replacing,
  rollBack,
  SERVER_THROWS_ON_RENDER,
  serving,
} from '../fixtures/releases';
import {
  addToCart,
  buyWithCash,
  confirmed,
  fillCheckout,
  goToCheckout,
  placeOrder,
} from '../fixtures/shopping';

const PRODUCT = '/product/ashwagandha';

const signInLink = (page: Page) => page.getByRole('banner').getByRole('link', { name: 'Sign in' });

async function expectErrorInsideLayout(page: Page) {
  await expect(
    page.getByRole('main').getByRole('heading', { name: 'An error occurred' }),
  ).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole('banner').getByRole('button', { name: /^Cart, / })).toBeVisible();
}

test.describe('when the account remote fails on the server', () => {
  const rewritten = (edit) => (proxy) => {
    proxy.rewrites.account = {
      release: 'broken',
      edit: (code) => edit(code, 'server/container.cjs'),
    };
  };
  const FAULTS = {
    'answers 404': [503, (proxy) => (proxy.faults.account = 'missing')],
    hangs: [503, (proxy) => (proxy.faults.account = 'hangs')],
    'throws on import': [
      503,
      rewritten(appending('server/container.cjs', 'throw new Error("Broken on purpose")')),
    ],
    'throws on render': [500, rewritten(SERVER_THROWS_ON_RENDER)],
  } as const;

  for (const [fault, [status, spoil]] of Object.entries(FAULTS)) {
    test(`it ${fault}, and a guest still buys`, async ({
      apiProxy,
      openShell,
      page,
      consoleErrors,
    }) => {
      spoil(apiProxy);
      const shell = await openShell();
      await buyWithCash(page, shell.url + PRODUCT);

      consoleErrors.allow(/status of 50[03].*\/login/);
      expect((await visit(page, `${shell.url}/login`)).status()).toBe(status);
      await expectErrorInsideLayout(page);
      await expect(signInLink(page)).toHaveCount(0);
      expect(await page.content()).not.toContain('Broken on purpose');

      const { failedFills } = pageData((await shell.api('GET', PRODUCT)).body);
      expect(new Set(failedFills.map((id) => id.split(' ')[1]))).toEqual(new Set(['account']));
      const release = await serving(shell, 'account');
      await expect.poll(shell.log).toContain(`"remote":"account","release":"${release}"`);
    });
  }

  test('no page waits for a remote that hangs, and it returns with no restart', async ({
    apiProxy,
    openShell,
  }) => {
    apiProxy.faults.account = 'hangs';
    const shell = await openShell();
    for (let load = 0; load < 10; load += 1)
      expect((await shell.api('GET', '/shop')).status).toBe(200);
    // Had each page waited for its own attempt, there would have been ten.
    expect(
      apiProxy.fetched.filter((path) => path.includes('/account/')).length,
    ).toBeLessThanOrEqual(3);

    apiProxy.faults.account = undefined;
    await expect
      .poll(async () => (await shell.api('GET', '/login')).status, { timeout: 40_000 })
      .toBe(200);
  });

  test('data that cannot be sent to a browser costs only its own remote', async ({
    apiProxy,
    openShell,
  }) => {
    const unsendable = `
      const real = module.exports;
      const loop = {};
      loop.self = loop;
      const preload = ({ host }) => host.store.write({ name: 'account/loop', owner: 'account' }, loop);
      module.exports = { init: real.init, get: async (name) => {
        const factory = await real.get(name);
        return () => ({ ...factory(), preload, loader: () => 1n });
      } };`;
    rewritten(appending('server/container.cjs', unsendable))(apiProxy);
    const shell = await openShell();

    expect((await shell.api('GET', '/shop')).status).toBe(200);
    expect(await shell.api('GET', '/login')).toMatchObject({
      status: 500,
      body: expect.stringContaining('<header'),
    });
    await expect
      .poll(shell.log)
      .toMatch(/account\/loop is not plain JSON.*"remote":"account","release":"broken"/);
  });

  test('code that differs from what was published is not run', async ({ apiProxy, openShell }) => {
    apiProxy.faults.account = 'tampered';
    const shell = await openShell();
    expect((await shell.api('GET', '/login')).status).toBe(503);
    expect(shell.log()).toContain('differs from the one that was published');
    expect(shell.log()).not.toContain('Tampered code ran');
  });
});

test.describe('when the account remote fails in the browser', () => {
  const SCRIPTS = '**/releases/account/**';

  async function buysButCannotSignIn(page: Page) {
    await buyWithCash(page, PRODUCT);
    await page.goto('/login', { waitUntil: 'commit' });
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
    await page.route(SCRIPTS, () => {});
    await buysButCannotSignIn(page);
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

test('a tab whose release has lost its files loads the next page whole', async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/^\[account \w+\]/, /status of 404.*\/releases\/account\//);
  await visit(page, '/about');
  await page.waitForLoadState('networkidle');
  await page.route('**/releases/account/**', (route) => route.fulfill({ status: 404 }));
  await page.route('**/faq', (route) =>
    page.unroute('**/releases/account/**').then(() => route.continue()),
  );

  const loadedWhole = page.waitForEvent('domcontentloaded');
  await page.getByRole('contentinfo').getByRole('link', { name: 'FAQ' }).click();
  await loadedWhole;
  await expect(page).toHaveURL('/faq');
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText('An error occurred');
});

test('a tab that is open while checkout is released anew still checks out, on its own release', async ({
  shop,
  page,
  scratch,
}) => {
  const before = await serving(shop, 'cart-checkout');
  await addToCart(page, PRODUCT);
  const next = await publish(
    shop,
    editedBuild('cart-checkout', scratch, replacing('Place order', 'Order now')),
  );
  await promote(shop, 'cart-checkout', next);
  try {
    await goToCheckout(page);
    await fillCheckout(page);
    await placeOrder(page);
    await confirmed(page);
  } finally {
    await rollBack(shop, 'cart-checkout');
  }

  for (const path of [
    `/releases/cart-checkout/${before}/web/gone.js`,
    '/releases/gone/1/web/entry.js',
    '/shell/gone.js',
  ]) {
    const answer = await fetch(shop.url + path);
    expect([answer.status, answer.headers.get('content-type')]).toEqual([
      404,
      expect.stringContaining('json'),
    ]);
  }
});

test('with the API paused, a page is a 503 that says when to come back', async ({ openShop }) => {
  const shop = await openShop();
  const open = (cookie = '') => fetch(`${shop.url}/shop`, { headers: { cookie } });
  process.kill(shop.processes.api, 'SIGSTOP');
  const answers = await Promise.all([open(), open('afiya_token=any; cart_uuid=any')]).finally(() =>
    process.kill(shop.processes.api, 'SIGCONT'),
  );
  for (const { status, headers } of answers)
    expect([status, headers.get('retry-after')]).toEqual([503, '5']);
  expect((await open()).status).toBe(200);
});
