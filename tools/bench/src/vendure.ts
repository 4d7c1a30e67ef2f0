import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { databaseUrl, emptyDatabase, query } from './databases';
import { listChoice, searchText, shuffled, type BenchProduct } from './bench-products';
import type { Probe, Workload } from './load';
import { installOutside } from './outside-package';

const DATABASE = 'afiya_bench_vendure';

// Each asks for what Afiya's answer to the same request holds, or less.
const SEARCH = `query ($input: SearchInput!) { search(input: $input) { totalItems
  items { productId productName slug productAsset { preview } currencyCode inStock
    priceWithTax { ... on PriceRange { min max } ... on SinglePrice { value } } }
  facetValues { count facetValue { id name facet { name } } } } }`;
const PRODUCT = `query ($slug: String!) { product(slug: $slug) { id name slug description
  assets { preview } facetValues { name facet { name } }
  variants { id sku name price priceWithTax currencyCode stockLevel options { name } } } }`;
const ADD = `mutation ($id: ID!) { addItemToOrder(productVariantId: $id, quantity: 1) {
  ... on Order { code totalWithTax lines { quantity linePriceWithTax productVariant { sku name } } } } }`;

export type Calls = Record<'list' | 'product' | 'search' | 'add', Workload>;

function productsCsv(goods: BenchProduct[]): string {
  const rows = goods.flatMap(({ name, slug, description, variants, ...good }) => {
    const facets = [
      `brand:${good.brand}`,
      `category:${good.category}`,
      ...good.diets.map((diet) => `diet:${diet}`),
    ];
    const product = `${name},${slug},"${description}",,${facets.join('|')},Size`;
    return variants.map(
      ({ size, sku, price, stock }, place) =>
        `${place === 0 ? product : ',,,,,'},${size},${sku},${price},standard,${stock},true,,`,
    );
  });
  const header =
    'name,slug,description,assets,facets,optionGroups,optionValues,sku,price,taxCategory,stockOnHand,trackInventory,variantAssets,variantFacets';
  return [header, ...rows].join('\n');
}

async function start(folder: string, ...args: string[]) {
  const child = fork(new URL('../vendure-server.js', import.meta.url), args, {
    cwd: folder,
    env: { NODE_ENV: 'production', VENDURE_DISABLE_TELEMETRY: 'true' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const [{ port } = {}] = (await Promise.race([once(child, 'message'), exited.then(() => [])])) as {
    port?: number;
  }[];
  if (!port) throw new Error('Vendure did not start');
  return {
    origin: `http://127.0.0.1:${port}`,
    async close() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

/** Vendure with the same goods. Its database takes minutes to fill, so it is kept for the next run. */
export async function openVendure(
  server: string,
  goods: BenchProduct[],
): Promise<Calls & { close(): Promise<void> }> {
  const folder = installOutside('vendure', ['@vendure/core@3.8', 'pg@8']);
  const url = databaseUrl(server, DATABASE);
  const variants = goods.flatMap((good) => good.variants);
  const isFilled = async () =>
    (await query(url, 'select from search_index_item').catch(() => [])).length === variants.length;

  if (!(await isFilled())) {
    console.log('  Filling Vendure, which takes 10 to 15 minutes');
    await emptyDatabase(server, DATABASE);
    const file = join(folder, 'products.csv');
    writeFileSync(file, productsCsv(goods));
    const filling = await start(folder, url, file);
    for (let waited = 0; waited < 1200 && !(await isFilled()); waited += 1) await pause(1000);
    await filling.close();
  }
  await query(url, 'vacuum analyze');

  const idsBy = async (text: string) =>
    new Map((await query<{ key: string; id: number }>(url, text)).map(({ key, id }) => [key, id]));
  const facetIds = await idsBy('select name as key, "baseId" as id from facet_value_translation');
  const variantIds = await idsBy('select sku as key, id from product_variant');
  const { origin, close } = await start(folder, url);

  function calling<Item>(items: Item[], probe: (item: Item, turn: number) => Omit<Probe, 'path'>) {
    const draw = shuffled(items);
    return { origin, next: () => ({ path: '/shop-api', ...probe(...draw()) }) };
  }
  const searching = (input: object) => ({
    query: SEARCH,
    variables: { input: { groupByProduct: true, take: 24, ...input } },
  });

  return {
    close,
    list: calling(goods, (good, turn) => {
      const { sort, ...filters } = listChoice(good, turn);
      const facetValueFilters = Object.values(filters).map((name) => ({ and: facetIds.get(name) }));
      const order = sort && { price: sort === 'price_asc' ? 'ASC' : 'DESC' };
      return {
        body: searching({ facetValueFilters, sort: order }),
        holds: ['"productName"', `"name":"${good.category}"`],
      };
    }),
    search: calling(goods, (good, turn) => ({
      body: searching({ term: searchText(good, turn) }),
      holds: ['"productName"', `"name":"${good.category}"`],
    })),
    product: calling(goods, ({ slug, name }) => ({
      body: { query: PRODUCT, variables: { slug } },
      holds: [name, '"stockLevel"'],
    })),
    add: calling(
      variants.filter(({ stock }) => stock > 0),
      ({ sku }) => ({
        body: { query: ADD, variables: { id: variantIds.get(sku) } },
        holds: [`"sku":"${sku}"`],
      }),
    ),
  };
}
