import { baselineRoot } from './baseline';
import { engineName, serverUrl } from './databases';
import { loadInRounds, rateOf, type Workload } from './load';
import { report } from './report';
import { shoppersOf, type Shopper } from './shoppers';
import { openStockedShop, type StockedShop } from './stocked-shop';
import { withCleanup } from './with-cleanup';

const PRODUCTS = 2000;
const SHOPPERS = 200;
const REPEATED_PAGES = 5;
const BROTLI = { 'accept-encoding': 'gzip, deflate, br' };
const GUEST: Shopper = { cookie: '', holds: ['Cart, 0 items'] };

type Kind = 'list' | 'product';

/** Every shopper in turn asks for each of a few pages. */
function repeated({ origin, next }: Workload, shoppers: Shopper[]): Workload {
  const pages = Array.from({ length: REPEATED_PAGES }, next);
  let turn = 0;
  return {
    origin,
    next() {
      turn += 1;
      const { cookie, holds } = shoppers[turn % shoppers.length] ?? GUEST;
      const page = pages[(turn + Math.floor(turn / shoppers.length)) % pages.length] ?? next();
      return { path: page.path, headers: { ...BROTLI, cookie }, holds: [...page.holds, ...holds] };
    },
  };
}

/** No address comes twice, so every page is loaded, rendered and compressed. */
function unseen({ origin, next }: Workload): Workload {
  let turn = 0;
  return {
    origin,
    next() {
      const { path, holds } = next();
      const unique = `${path}${path.includes('?') ? '&' : '?'}visit=${(turn += 1)}`;
      return { path: unique, headers: BROTLI, holds };
    },
  };
}

/** Pages a second, in turns with version 0.1.0. */
export function benchmarkPages(): Promise<boolean> {
  return withCleanup(async (opened) => {
    const old = opened(await openStockedShop(PRODUCTS, serverUrl, baselineRoot()));
    const ours = opened(await openStockedShop(PRODUCTS, serverUrl));
    console.log(`  Pages a second of 0.1.0 and of this version, on ${engineName}`);
    const held: boolean[] = [];

    async function compare(
      who: string,
      atLeast: number,
      prepare: (shop: StockedShop) => Promise<(pages: Workload) => Workload>,
    ): Promise<void> {
      const [forOld, forOurs] = [await prepare(old), await prepare(ours)];
      for (const kind of ['list', 'product'] satisfies Kind[]) {
        const sides = [forOld(old.pages[kind]), forOurs(ours.pages[kind])] as const;
        const [before, after] = await loadInRounds(sides, { warmUp: 5, rounds: 3, seconds: 2 });
        const figures = `${rateOf(before).toFixed(0)} and ${rateOf(after).toFixed(0)}; times `;
        held.push(report(`${who}, ${kind}`, figures, rateOf(after) / rateOf(before), { atLeast }));
      }
    }
    const asShoppers = (signedIn: boolean) => async (shop: StockedShop) => {
      const shoppers = await shoppersOf(shop, SHOPPERS, { signedIn });
      return (pages: Workload) => repeated(pages, shoppers);
    };

    await compare('Never asked for', 1, async () => unseen);
    await compare('Guests', 10, async () => (pages) => repeated(pages, [GUEST]));
    await compare('Guests with carts', 3, asShoppers(false));
    await compare('Customers with carts', 3, asShoppers(true));
    return held.every(Boolean);
  });
}
