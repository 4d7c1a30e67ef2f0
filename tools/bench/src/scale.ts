import { withCleanup } from './with-cleanup';
import { engineName, serverUrl } from './databases';
import { percentile, loadInRounds, type Workload } from './load';
import { report } from './report';
import { openStockedShop } from './stocked-shop';

/** How much slower the slow answers get with ten times the products. */
export function benchmarkScale(): Promise<boolean> {
  return withCleanup(async (opened) => {
    const small = opened(await openStockedShop(5000, serverUrl));
    const large = opened(await openStockedShop(50_000, serverUrl));
    const [few, many] = [await small.calls(small.apiUrl), await large.calls(large.apiUrl)];
    console.log(`  p95 in ms at 5,000 and at 50,000 products, on ${engineName}`);

    async function compare(measure: string, sides: [Workload, Workload]) {
      const tallies = await loadInRounds(sides, { warmUp: 3, rounds: 3, seconds: 2 });
      const [before = 0, after = 0] = tallies.map(({ waits }) => percentile(waits, 95));
      const figures = `${before.toFixed(1)} and ${after.toFixed(1)}; times `;
      return report(measure, figures, after / before, { atMost: 3 });
    }

    const held = [];
    for (const kind of ['list', 'search', 'product'] as const) {
      held.push(await compare(`Page, ${kind}`, [small.pages[kind], large.pages[kind]]));
      held.push(await compare(`API, ${kind}`, [few[kind], many[kind]]));
    }
    return held.every(Boolean);
  });
}
