import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openBenchShop, type BenchShop } from './bench-shop';
import { dropDatabase, emptyDatabase } from './databases';
import {
  benchProducts,
  listChoice,
  searchText,
  shuffled,
  slugOf,
  type BenchProduct,
} from './bench-products';
import type { Probe, Workload } from './load';
import { writeSyntheticCatalogue } from './synthetic-catalogue';

export interface StockedShop extends BenchShop {
  goods: BenchProduct[];
  calls(origin: string): Promise<Record<'list' | 'product' | 'search' | 'add', Workload>>;
  pages: Record<'list' | 'product' | 'search', Workload>;
}

function withQuery(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

function asking<Item>(origin: string, items: Item[], probe: (item: Item, turn: number) => Probe) {
  const draw = shuffled(items);
  return { origin, next: () => probe(...draw()) };
}

const LIST = '/api/product/products';

async function callsTo(origin: string, goods: BenchProduct[]): ReturnType<StockedShop['calls']> {
  type Listed = { data: { variants: { id: number; sku: string; stock: number }[] }[] };
  const variants = [];
  for (let page = 1; page <= 20; page += 1) {
    const answer = await fetch(`${origin}${LIST}?per_page=100&page=${page}`);
    variants.push(...((await answer.json()) as Listed).data.flatMap((each) => each.variants));
  }
  const listHolds = ({ category }: BenchProduct) => ['"shown_variant_id"', `"name":"${category}"`];
  return {
    list: asking(origin, goods, (good, turn) => {
      const { brand = '', category = '', diet, sort } = listChoice(good, turn);
      const query = { brand_id: slugOf(brand), category_id: slugOf(category), dietary: diet, sort };
      return { path: withQuery(LIST, query), holds: listHolds(good) };
    }),
    search: asking(origin, goods, (good, turn) => ({
      path: withQuery(LIST, { q: searchText(good, turn) }),
      holds: listHolds(good),
    })),
    product: asking(origin, goods, ({ slug, name }) => ({
      path: `/api/product/${slug}`,
      holds: [name, '"description_html"'],
    })),
    add: asking(
      origin,
      variants.filter(({ stock }) => stock > 0),
      ({ id, sku }) => ({
        path: '/api/cart/add',
        body: { product_variant_id: id, quantity: 1 },
        holds: [`"sku":"${sku}"`],
      }),
    ),
  };
}

function pagesOf(origin: string, goods: BenchProduct[], isOld: boolean): StockedShop['pages'] {
  // Version 0.1.0 did not isolate a name's direction.
  const headingEnd = isOld ? '</h1>' : '</bdi></h1>';
  const cards = ['href="/product/', '</html>'];
  return {
    list: asking(origin, goods, (good, turn) => {
      const { brand = '', category = '', diet, sort } = listChoice(good, turn);
      const query = { brand: slugOf(brand), category: slugOf(category), dietary: diet, sort };
      return { path: withQuery('/shop', query), holds: [...cards, good.category] };
    }),
    search: asking(origin, goods, (good, turn) => {
      const q = searchText(good, turn);
      return { path: withQuery('/search', { q }), holds: [...cards, `Results for “${q}”`] };
    }),
    product: asking(origin, goods, ({ slug, name }) => ({
      path: `/product/${slug}`,
      holds: [name + headingEnd, '</html>'],
    })),
  };
}

/** A real shop, with no demo or sandbox and its usual logging, that has imported synthetic goods. */
export async function openStockedShop(
  count: number,
  server?: string,
  root?: string,
): Promise<StockedShop> {
  const database = `afiya_bench_${process.pid}_${count}${root ? '_other' : ''}`;
  const variables = {
    AFIYA_DEMO: '0',
    AFIYA_SANDBOX: '0',
    LOG_LEVEL: 'info',
    ...(server && { DATABASE_URL: await emptyDatabase(server, database) }),
  };
  const shop = await openBenchShop(variables, root);
  const folder = await mkdtemp(join(tmpdir(), 'afiya-bench-'));
  await writeSyntheticCatalogue(join(folder, 'goods.csv'), count);
  await shop.afiya('import', join(folder, 'goods.csv'), '--no-images');
  await rm(folder, { recursive: true });

  const goods = benchProducts(count);
  return {
    ...shop,
    goods,
    calls: (origin) => callsTo(origin, goods),
    pages: pagesOf(shop.url, goods, root !== undefined),
    async close() {
      await shop.close();
      if (server) await dropDatabase(server, database);
    },
  };
}
