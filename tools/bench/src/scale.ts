import { closingAfter } from './closing';
import { engineName, serverUrl } from './databases';
import { percentile, takeTurns, type Workload } from './load';
import { report } from './report';
import { openStockedShop } from './stocked-shop';

/** How much slower the slow answers get with ten times the products. */
export function benchmarkScale(): Promise<boolean> {
  return closingAfter(async (opened) => {
    const small = opened(await openStockedShop(5000, serverUrl));
    const large = opened(await openStockedShop(50_000, serverUrl));
    const [few, many] = [await small.calls(small.apiUrl), await large.calls(large.apiUrl)];
    console.log(`  p95 in ms at 5,000 and at 50,000 products, on ${engineName}`);

    async function compare(measure: string, sides: [Workload, Workload]) {
      const tallies = await takeTurns(sides, { warmUp: 3, turns: 3, seconds: 2 });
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
