import {
  brands,
  categories,
  media,
  products,
  variants,
} from '../../domains/catalog/catalog-tables';
import { saveProducts } from '../../domains/catalog/saving/save-products';
import { openShop } from '../../shop';
import { openTestShop } from '../../testing/test-shop';

let shop;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_DEMO: '1' });
});
afterAll(() => shop.close());

test('a new shop gets a catalogue with sales, offers and sold-out items', async () => {
  expect(await shop.db.$count(products)).toBe(150);
  expect(await shop.db.$count(brands)).toBe(12);
  expect(await shop.db.$count(categories)).toBe(13);
  const all = await shop.db.select().from(variants);
  expect(all.filter((variant) => variant.reducedPrice).length).toBeGreaterThan(15);
  expect(all.filter((variant) => variant.buyOneGetOne).length).toBeGreaterThan(8);
  expect(all.filter((variant) => variant.stock === 0).length).toBeGreaterThan(4);
  expect(new Set(all.map((variant) => variant.sku)).size).toBe(all.length);
});

test('all of it has Arabic', async () => {
  expect((await shop.operator('GET', '/api/operator/translations/missing')).body.data).toEqual([]);
});

test('every variant has two or three pictures, which the shop serves', async () => {
  const pictures = await shop.db.select().from(media);
  for (const { id, productId } of await shop.db.select().from(variants)) {
    const own = pictures.filter((p) => p.productId === productId && (p.variantId ?? id) === id);
    expect([2, 3]).toContain(own.length);
  }
  const answer = await shop.request('GET', pictures[0].url);
  expect(answer.headers['content-type']).toBe('image/svg+xml');
});

test.each([
  ['vitamn d', 'Vitamin D3'],
  ['ashwaganda', 'Ashwagandha'],
  ['omega3', 'Omega-3'],
  ['vit c', 'Vitamin C'],
  ['acai', 'Açaí'],
  ['عسل سدر', 'Sidr Honey'],
  ['فيتامين د٣', 'Vitamin D3'],
  ['الكولاجين البحرى', 'Marine Collagen'],
  ['مغنسيوم', 'Magnesium'],
  ['اوميجا 3', 'Omega'],
  ['zink', 'Zinc'],
  ['probiotc', 'Probiotic'],
])('a search for "%s" finds %s first', async (q, name) => {
  const { body } = await shop.request('GET', `/api/product/products?q=${encodeURIComponent(q)}`);
  expect(body.data[0].name).toContain(name);
});

test.each([
  ['vitamn d', /^Vitamin D3/],
  ['ashwaganda', /^Ashwagandha/],
  ['vit c', /^Vitamin C/],
  ['acai', /^Açaí/],
])('what "%s" finds first is named for it, and does not only mention it', async (q, name) => {
  expect((await list(`q=${encodeURIComponent(q)}`)).data[0].name).toMatch(name);
});

test('a misspelt category is suggested', async () => {
  const { body } = await shop.request('GET', '/api/search/suggestions?q=minerls');
  expect(body.categories).toContainEqual(expect.objectContaining({ name: 'Minerals' }));
});

const list = async (query) =>
  (await shop.request('GET', `/api/product/products?per_page=100&${query}`)).body;

test.each(['sleep', 'نوم', 'immune', 'gym'])('"%s" finds the products of a goal', async (q) => {
  expect((await list(`q=${q}`)).data.length).toBeGreaterThanOrEqual(8);
});

test.each(['help', 'pain', 'heart'])('"%s" is not taken for another word', async (q) => {
  expect((await list(`q=${q}&closest=1`)).data).toEqual([]);
});

test('a correction is named, in a list and in suggestions', async () => {
  const { body } = await shop.request('GET', '/api/search/suggestions?q=zink');
  expect([body.corrected_q, (await list('q=zink')).corrected_q]).toEqual(['zinc', 'zinc']);
  expect((await list('q=zinc')).corrected_q).toBeUndefined();
});

test.each(['caffeine', 'sugar'])(
  '"%s free" and "no …" find just what is labelled so',
  async (it) => {
    const ids = async (query) => (await list(query)).data.map(({ id }) => id).sort();
    const labelled = await ids(`dietary=${it}-free`);
    expect(labelled.length).toBeGreaterThan(3);
    expect([await ids(`q=${it}+free`), await ids(`q=no+${it}`)]).toEqual([labelled, labelled]);
  },
);

test.each(['dietary', 'tag', 'q'])('%s=vegetarian takes in what is vegan', async (by) => {
  const { meta, facets } = await list(`${by}=vegetarian`);
  expect(meta.total).toBe(135);
  expect(facets.dietary).toContainEqual({ slug: 'vegan', name: 'Vegan', count: 123 });
});

test("removing the demo leaves the merchant's own products and their categories", async () => {
  const own = {
    sourceKey: 'own',
    name: 'Own',
    categories: ['vitamins'],
    variants: [{ price: 100 }],
  };
  await shop.db.transaction((tx) =>
    saveProducts(tx, [own], { now: new Date(), defaultBrand: 'Mine' }),
  );

  expect((await shop.operator('DELETE', '/api/operator/demo')).body).toEqual({
    products: 150,
    codes: 2,
  });
  expect(await shop.db.select().from(products)).toMatchObject([{ name: 'Own' }]);
  expect(await shop.db.select().from(brands)).toMatchObject([{ name: 'Mine' }]);
  expect(await shop.db.select().from(categories)).toMatchObject([
    { name: 'Vitamins', imageUrl: null },
  ]);
  expect((await shop.operator('DELETE', '/api/operator/demo')).body).toEqual({
    products: 0,
    codes: 0,
  });
});

test('a removed demo stays away at the next start, even from an empty shop', async () => {
  await shop.operator('DELETE', '/api/operator/demo');
  await shop.db.delete(products);
  const restarted = await openShop({
    config: shop.config,
    log: shop.log,
    terminal: { progress() {}, note() {} },
    database: { ...shop.database, close: async () => {} },
  });
  await restarted.close();
  expect([restarted.config.demo, await shop.db.$count(products)]).toEqual([true, 0]);
});
