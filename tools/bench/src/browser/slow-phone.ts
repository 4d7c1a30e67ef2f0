import { chromium, type Browser, type Page } from '@playwright/test';

export const PATHS = ['/', '/shop', '/product/vitamin-d3'];

/** No name but this machine's resolves, so nothing can reach an outside host. */
export const launchChromium = (...args: string[]): Promise<Browser> =>
  chromium.launch({
    executablePath: process.env.CHROMIUM_PATH || undefined,
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', ...args],
  });

export interface Vitals {
  lcp: number;
  /** All shifts added up, which is never less than CLS's worst window of them. */
  cls: number;
  slowestInteraction: number;
  hydratedAt: number;
}

// As text, since it runs in the page.
const WATCH = `
  const vitals = (window.vitals = { lcp: 0, cls: 0, slowestInteraction: 0, hydratedAt: 0 });
  const watch = (type, take) =>
    new PerformanceObserver((list) => list.getEntries().forEach(take))
      .observe({ type, buffered: true, durationThreshold: 16 });
  watch('largest-contentful-paint', (entry) => (vitals.lcp = entry.startTime));
  watch('layout-shift', (entry) => (vitals.cls += entry.hadRecentInput ? 0 : entry.value));
  watch('event', ({ interactionId, duration }) => {
    if (interactionId) vitals.slowestInteraction = Math.max(vitals.slowestInteraction, duration);
  });
  new MutationObserver(() => (vitals.hydratedAt ||= performance.now()))
    .observe(document, { subtree: true, attributeFilter: ['data-hydrated'] });
`;

/** A tab with an empty cache: 390 px, 150 ms of latency, 1.6 Mbit/s, the CPU slowed 4 times. */
export async function withSlowPhone<Result>(
  browser: Browser,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
  });
  try {
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 150,
      downloadThroughput: 1_600_000 / 8,
      uploadThroughput: 750_000 / 8,
    });
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    return await use(page);
  } finally {
    await context.close();
  }
}

/** Loads a page on that phone, uses it, and reads its vitals. */
export function onSlowPhone(
  browser: Browser,
  url: string,
  use: (page: Page) => Promise<unknown>,
): Promise<Vitals> {
  return withSlowPhone(browser, async (page) => {
    await page.addInitScript(WATCH);
    await page.goto(url);
    // Playwright's own scripts would hold up the first paint.
    await page.waitForTimeout(800);
    await use(page);
    // Observers hear of a paint only after it.
    await page.waitForTimeout(400);
    return page.evaluate<Vitals>('vitals');
  });
}

export const hydrated = (page: Page): Promise<void> =>
  page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
