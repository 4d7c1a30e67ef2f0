import type { Page } from '@playwright/test';
import { openBenchShop } from '../bench-shop';
import { median } from '../load';
import { report } from '../report';
import { withCleanup } from '../with-cleanup';
import { publishOwnHero } from './own-hero';
import { hydrated, launchChromium, onSlowPhone, PATHS, type Vitals } from './slow-phone';
import { openStaticCopy } from './static-copy';

const LOADS = 9;

const medianOf = (loads: Vitals[], name: keyof Vitals): number =>
  Math.round(median(loads.map((vitals) => vitals[name])));

const hasContent = (page: Page) => page.locator('main h1, main img').first().waitFor();

/** The shop's pages on a slow phone, in turns with the same pages as static files. */
export function benchmarkPageLoads(): Promise<boolean> {
  return withCleanup(async (opened) => {
    const shop = opened(await openBenchShop());
    const copy = opened(await openStaticCopy(shop.url));
    const browser = opened(await launchChromium());

    const held = [];
    for (const path of [...PATHS, await publishOwnHero(shop, browser)]) {
      const [live, still]: [Vitals[], Vitals[]] = [[], []];
      // The first turn warms both servers.
      for (let turn = 0; turn <= LOADS; turn += 1) {
        const ours = await onSlowPhone(browser, shop.url + path, (page) =>
          hydrated(page).then(() => hasContent(page)),
        );
        const theirs = await onSlowPhone(browser, copy.url + path, hasContent);
        if (turn === 0) continue;
        live.push(ours);
        still.push(theirs);
      }
      const [lcp, staticLcp] = [medianOf(live, 'lcp'), medianOf(still, 'lcp')];
      held.push(
        report(`LCP of ${path}`, `${lcp} ms, static ${staticLcp} ms; times `, lcp / staticLcp, {
          atMost: 1.1,
        }),
        report('  CLS at worst', '', Math.max(...live.map(({ cls }) => cls)), { atMost: 0.02 }),
      );
      console.log(`    Hydrated at ${medianOf(live, 'hydratedAt')} ms`);
    }
    return held.every(Boolean);
  });
}
