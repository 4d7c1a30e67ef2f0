import { loadavg } from 'node:os';
import { slugOf } from './bench-products';
import { engineName, serverUrl } from './databases';
import { applyLoad, median, rateOf } from './load';
import { report } from './report';
import { openStockedShop, type StockedShop } from './stocked-shop';
import { withCleanup } from './with-cleanup';

const [PRODUCTS, PROMOTIONS] = [50_000, 50];
/** One round's ratio varies by a tenth, which is all the room that the target gives. */
const [ROUNDS, SECONDS] = [25, 2];
const BASE = '/api/operator/promotions';
const TAGS = ['gifts', 'new', 'family', 'ramadan', 'summer'];

/** One covers the whole shop, so every card is repriced. The rest overlap it and each other. */
function termsOf({ goods }: StockedShop, number: number): object {
  const { brand = '', category = '' } = goods[number * 97] ?? {};
  const scopes = [
    { brands: [slugOf(brand)] },
    { categories: [slugOf(category)] },
    { tags: [TAGS[number % TAGS.length]] },
  ];
  return {
    name: `Promotion ${number}`,
    ...(number % 10 === 9 ? { buy_one_get_one: true } : { percent_off: 5 + (number % 30) }),
    ...(number > 0 && scopes[number % scopes.length]),
    starts_at: new Date(Date.now() - 1000).toISOString(),
    ends_at: new Date(Date.now() + 3_600_000).toISOString(),
  };
}

/** Starts them all, and answers with how to end them. */
async function startPromotions(shop: StockedShop): Promise<() => Promise<void>> {
  const ids: number[] = [];
  for (let number = 0; number < PROMOTIONS; number += 1)
    ids.push((await shop.operator<{ data: { id: number } }>(BASE, termsOf(shop, number))).data.id);
  return async () => {
    for (const id of ids) await shop.operator(`${BASE}/${id}/end`, {});
  };
}

/** The rate of lists with promotions and without, in turns on one shop. */
export function benchmarkPromotions(): Promise<boolean> {
  return withCleanup(async (opened) => {
    const shop = opened(await openStockedShop(PRODUCTS, serverUrl));
    const loads = { API: (await shop.calls(shop.apiUrl)).list, Page: shop.pages.list };
    const rates = { API: { on: [], off: [] }, Page: { on: [], off: [] } } as Record<
      keyof typeof loads,
      Record<'on' | 'off', number[]>
    >;
    const repricings: number[] = [];

    async function measure(side: 'on' | 'off'): Promise<void> {
      const asked = performance.now();
      const sale = await shop.operator<{ meta: { total: number } }>(
        '/api/product/products?discounted=1',
      );
      if (side === 'on') repricings.push(performance.now() - asked);
      if ((sale.meta.total === PRODUCTS) !== (side === 'on'))
        throw new Error(`${sale.meta.total} products are reduced with the promotions ${side}`);
      for (const kind of ['API', 'Page'] as const)
        rates[kind][side].push(rateOf(await applyLoad(loads[kind], SECONDS)));
    }

    for (const load of Object.values(loads)) await applyLoad(load, 5);
    for (let round = 0; round < ROUNDS; round += 1) {
      // Each side follows a change of prices, so that neither finds its lists and pages cached.
      const end = await startPromotions(shop);
      await measure('on');
      await end();
      await measure('off');
    }

    console.log(
      `  Lists a second without and with ${PROMOTIONS} promotions, over ${PRODUCTS} products on ${engineName}`,
    );
    const held = Object.entries(rates).map(([kind, { on, off }]) =>
      report(
        kind,
        `${median(off).toFixed(0)} and ${median(on).toFixed(0)}; median ratio of a round `,
        median(on.map((rate, round) => rate / (off[round] ?? NaN))),
        { atLeast: 0.9 },
      ),
    );
    console.log(`  The first list after a start: median ${median(repricings).toFixed(0)} ms`);
    console.log(`  The machine's load over the last minute: ${loadavg()[0]?.toFixed(1)}`);
    return held.every(Boolean);
  });
}
