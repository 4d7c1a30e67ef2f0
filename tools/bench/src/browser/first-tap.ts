import type { Browser } from '@playwright/test';
import { openBenchShop } from '../bench-shop';
import { median } from '../load';
import { report } from '../report';
import { withCleanup } from '../with-cleanup';
import { launchChromium, withSlowPhone } from './slow-phone';

const TRIES = 5;
const TAP_AT_MS = 1500;
const PATH = '/product/vitamin-d3';

// As text, since it runs in the page. The times are of one clock, across both pages.
const WATCH = `
  const now = () => performance.timeOrigin + performance.now();
  addEventListener('pointerdown', () => {
    sessionStorage.tap = JSON.stringify({
      at: now(),
      after: performance.now(),
      wasHydrated: 'hydrated' in document.documentElement.dataset,
    });
  }, true);
  new PerformanceObserver((list) => {
    const [paint] = list.getEntriesByName('first-contentful-paint');
    if (paint) window.paintedAt = performance.timeOrigin + paint.startTime;
  }).observe({ type: 'paint', buffered: true });
`;

const FIND_BUTTON = `(() => {
  const button = [...document.querySelectorAll('main button')].find((it) => it.textContent === 'Add to cart');
  button?.scrollIntoView({ block: 'center' });
  const box = button?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2, now: performance.now() };
})()`;

/** From the tap to the first paint of the page that shows the item in the cart. */
function timeFirstTap(browser: Browser, origin: string): Promise<{ after: number; wait: number }> {
  return withSlowPhone(browser, async (page) => {
    await page.addInitScript(WATCH);
    await page.goto(origin + PATH, { waitUntil: 'commit' });
    await page.waitForTimeout(TAP_AT_MS - 600);
    const { x, y, now } = await page.evaluate<Record<'x' | 'y' | 'now', number>>(FIND_BUTTON);
    await page.waitForTimeout(Math.max(0, TAP_AT_MS - now));
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(2500);

    await page.getByText('is in your cart').waitFor();
    const tap = JSON.parse(await page.evaluate<string>('sessionStorage.tap')) as {
      at: number;
      after: number;
      wasHydrated: boolean;
    };
    if (tap.wasHydrated) throw new Error('The scripts came before the tap');
    const uuid = (await page.context().cookies()).find(({ name }) => name === 'cart_uuid')?.value;
    const answer = await fetch(`${origin}/api/cart/${uuid}`);
    const { cart_items } = (await answer.json()) as { cart_items: { quantity: number }[] };
    if (cart_items.map(({ quantity }) => quantity).join() !== '1')
      throw new Error('The item is not in the cart once');
    return { after: tap.after, wait: (await page.evaluate<number>('paintedAt')) - tap.at };
  });
}

/** Add to cart on a slow phone, before the page's scripts have run. */
export function benchmarkFirstTap(): Promise<boolean> {
  return withCleanup(async (opened) => {
    const shop = opened(await openBenchShop());
    const browser = opened(await launchChromium());
    const tries = [];
    for (let turn = 0; turn <= TRIES; turn += 1) tries.push(await timeFirstTap(browser, shop.url));
    // The first turn warms the shop.
    const waits = tries.slice(1).map(({ wait }) => wait);
    console.log(
      `  Tapped ${median(tries.map(({ after }) => after)).toFixed(0)} ms after the navigation began`,
    );
    const figures = `median ${median(waits).toFixed(0)} ms, slowest of ${TRIES} `;
    return report('Until the cart shows it', figures, Math.max(...waits), { atMost: 1000 });
  });
}
