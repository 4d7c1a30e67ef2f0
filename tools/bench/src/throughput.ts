import { withCleanup } from './with-cleanup';
import { serverUrl } from './databases';
import { CONNECTIONS, rateOf, loadInRounds, type Workload } from './load';
import { report } from './report';
import { openStockedShop } from './stocked-shop';
import { openVendure } from './vendure';

const PRODUCTS = 2000;
const CALL_PACE = { warmUp: 2, rounds: 3, seconds: 1.5 };
/** V8 takes a few thousand pages to compile what renders them. */
const PAGE_PACE = { warmUp: 15, rounds: 5, seconds: 2 };
const CALL_TARGETS = { list: 15, product: 15, search: 100, add: 10 };
const PAGE_TARGET = 3;

/** Requests a second, beside Vendure on the same PostgreSQL server with the same goods. */
export async function benchmarkThroughput(): Promise<boolean> {
  const server = serverUrl;
  if (!server) {
    console.log('  This needs PostgreSQL: set TEST_DATABASE_URL, or use .ci/with-postgresql');
    return false;
  }
  return withCleanup(async (opened) => {
    const shop = opened(await openStockedShop(PRODUCTS, server));
    const embedded = opened(await openStockedShop(PRODUCTS));
    const vendure = opened(await openVendure(server, shop.goods));
    const [direct, forwarded] = [await shop.calls(shop.apiUrl), await shop.calls(shop.url)];
    const ofEmbedded = await embedded.calls(embedded.apiUrl);
    console.log(`  Answers a second at ${CONNECTIONS} connections, with ${PRODUCTS} products`);

    async function compare(
      measure: string,
      atLeast: number,
      sides: Record<string, Workload>,
      pace = CALL_PACE,
    ) {
      const rates = (await loadInRounds(Object.values(sides), pace)).map(rateOf);
      const figures = Object.keys(sides).map((name, at) => `${name} ${rates[at]?.toFixed(1)}`);
      const [ours = 0, theirs = 0] = rates;
      return report(measure, `${figures.join(', ')}; times `, ours / theirs, { atLeast });
    }

    const held = [];
    for (const kind of ['list', 'product', 'search', 'add'] as const) {
      held.push(
        await compare(`API, ${kind}`, CALL_TARGETS[kind], {
          Afiya: direct[kind],
          Vendure: vendure[kind],
          'through the shell': forwarded[kind],
          embedded: ofEmbedded[kind],
        }),
      );
    }
    for (const kind of ['list', 'product'] as const) {
      held.push(
        await compare(
          `Page, ${kind}`,
          PAGE_TARGET,
          {
            Afiya: shop.pages[kind],
            "Vendure's call": vendure[kind],
            embedded: embedded.pages[kind],
          },
          PAGE_PACE,
        ),
      );
    }
    return held.every(Boolean);
  });
}
