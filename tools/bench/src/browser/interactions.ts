import type { Locator, Page } from '@playwright/test';
import { openBenchShop } from '../bench-shop';
import { withCleanup } from '../with-cleanup';
import { median } from '../load';
import { report } from '../report';
import { hydrated, launchChromium, onSlowPhone } from './slow-phone';

const TRIES = 5;

/** By its place on the screen, so that none of Playwright's scripts runs during the interaction. */
async function tap(control: Locator): Promise<void> {
  const page = control.page();
  await control.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await page.waitForTimeout(500);
  const box = await control.boundingBox();
  if (!box) throw new Error('The control is not on the screen');
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await page.waitForTimeout(800);
}

const INTERACTIONS: Record<string, { path: string; act(page: Page): Promise<void> }> = {
  'Opening the filters': {
    path: '/shop',
    async act(page) {
      await tap(page.locator('a[href="#filters"]'));
      await page.locator('dialog[open] input').first().waitFor({ state: 'attached' });
    },
  },
  'Choosing a variant': {
    path: '/product/vitamin-d3',
    async act(page) {
      const other = page.locator('main [role=group] a:not([aria-current])').first();
      const path = await other.getAttribute('href');
      await tap(other);
      await page.locator(`a[aria-current][href="${path}"]`).first().waitFor();
    },
  },
  'Adding to the cart': {
    path: '/product/vitamin-d3',
    async act(page) {
      await tap(page.locator('main button', { hasText: 'Add to cart' }).first());
      await page
        .getByText(/added to (your )?cart/i)
        .first()
        .waitFor();
    },
  },
};

/** From a tap to the next paint, as the browser's Event Timing gives it, each on a fresh page. */
export function benchmarkInteractions(): Promise<boolean> {
  return withCleanup(async (opened) => {
    const shop = opened(await openBenchShop());
    const browser = opened(await launchChromium());
    const held = [];
    for (const [name, { path, act }] of Object.entries(INTERACTIONS)) {
      const waits = [];
      for (let turn = 0; turn < TRIES; turn += 1) {
        const vitals = await onSlowPhone(browser, shop.url + path, async (page) => {
          await hydrated(page);
          await page.waitForLoadState('networkidle');
          await act(page);
        });
        waits.push(vitals.slowestInteraction);
      }
      const figures = `median ${median(waits)} ms, slowest of ${TRIES} `;
      held.push(report(name, figures, Math.max(...waits), { atMost: 199 }));
    }
    return held.every(Boolean);
  });
}
