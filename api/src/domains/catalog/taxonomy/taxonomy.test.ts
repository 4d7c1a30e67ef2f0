import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openTestShop } from '../../../testing/test-shop';

const FILE = `Handle,Title,Vendor,Type,Variant Price
zinc,Zinc,Acme,Minerals,10
iron,Iron,ACME Ltd,Minerals,20
rose-tea,Rose Tea,,Tea,30
night-cream,Night Cream,Acme,Creams,40`;

let shop;
const get = async (path) => (await shop.request('GET', `/api${path}`)).body;
const office = (method, path, body?) => shop.operator(method, `/api/operator${path}`, body);
const send = async (file = FILE) => (await office('POST', '/imports', Buffer.from(file))).body;
const slugs = async (query) =>
  (await get(`/product/products?${query}`)).data.map(({ slug }) => slug);
const productId = async (slug) => (await get(`/product/${slug}`)).data.id;
const brandOf = async (slug) => (await get(`/product/${slug}`)).data.brand.name;
const all = async (kind) => (await office('GET', `/taxonomy/${kind}`)).body.data;
const idOf = async (kind, name) => (await all(kind)).find((each) => each.name === name).id;
const edit = async (kind, name, body) =>
  office('PATCH', `/taxonomy/${kind}/${await idOf(kind, name)}`, body);
const act = async (kind, name, verb, body) =>
  office('POST', `/taxonomy/${kind}/${await idOf(kind, name)}/${verb}`, body);

beforeAll(async () => {
  shop = await openTestShop();
  await send();
});
afterAll(() => shop.close());

test('a renaming and a merge outlast the next import, and old slugs still find them', async () => {
  await act('brands', 'ACME Ltd', 'merge', { into: await idOf('brands', 'Acme') });
  await edit('brands', 'Acme', { name: 'Acme Labs', slug: 'acme-labs' });
  expect(await send()).toMatchObject({ updated: 0, unchanged: 4 });
  expect(await brandOf('iron')).toBe('Acme Labs');
  expect((await get('/brands/acme-ltd')).brand).toMatchObject({
    slug: 'acme-labs',
    product_count: 3,
  });
  expect(await slugs('brand_id=acme')).toHaveLength(3);
  expect(JSON.stringify((await office('GET', '/actions')).body)).toContain(
    'Merged the brand ACME Ltd into Acme',
  );
});

test('what has no brand follows the shop’s name, and takes no other product along', async () => {
  const rename = (shop_name) => office('PUT', '/settings', { shop_name });
  await rename('Noor');
  expect(await brandOf('rose-tea')).toBe('Noor');
  await send('Handle,Title,Vendor,Variant Price\nrose-tea,Rose Tea,Noor,30');
  await rename('Acme Labs');
  expect((await get('/brands/brands')).brands).toHaveLength(1);
  await rename('Dana');
  expect([await brandOf('rose-tea'), await brandOf('zinc')]).toEqual(['Dana', 'Acme Labs']);
});

test('the migration finds what an earlier version filed under the shop’s name', async () => {
  const statements = await readFile(
    join(process.cwd(), 'api/migrations/0024_taxonomy.sql'),
    'utf8',
  );
  await shop.database.run('update products set is_unbranded = false');
  await shop.database.run(`delete from staff_actions where description like '%Acme Labs%'`);
  await shop.database.run(statements.split('--> statement-breakpoint').at(-1));
  await office('PUT', '/settings', { shop_name: 'Sana' });
  expect([await brandOf('rose-tea'), await brandOf('zinc')]).toEqual(['Sana', 'Acme Labs']);
});

test('once the merchant has renamed the shop’s own brand, an import does not bring it back', async () => {
  await edit('brands', 'Sana', { name: 'Sana Basics' });
  await send('Handle,Title,Variant Price\nsoap,Soap,5');
  expect(await brandOf('soap')).toBe('Sana Basics');
});

test('a parent lists its children, and no circle can be made', async () => {
  const { id } = (await office('POST', '/taxonomy/categories', { name: 'Wellness' })).body.data;
  await edit('categories', 'Minerals', { parent_id: id });
  await edit('categories', 'Tea', { parent_id: id });
  expect((await slugs('category_id=wellness')).sort()).toEqual(['iron', 'rose-tea', 'zinc']);
  expect(await slugs('q=wellness+tea')).toEqual(['rose-tea']);
  expect((await get('/category/wellness')).children).toHaveLength(2);
  expect((await get('/category/tea')).parents).toMatchObject([{ slug: 'wellness' }]);

  const { body } = await edit('categories', 'Wellness', {
    name: 'tea',
    slug: 'A b',
    parent_id: await idOf('categories', 'Tea'),
  });
  expect(Object.keys(body.errors)).toEqual(['name', 'slug', 'parent_id']);
});

test('a hidden category leaves lists and filters, and its products stay in its parent', async () => {
  await edit('categories', 'Tea', { hidden: true });
  await send();
  const { data, facets } = await get('/product/products?category_id=wellness');
  expect(data.find(({ slug }) => slug === 'rose-tea').categories).toEqual([]);
  for (const listed of [facets.categories, (await get('/category/categories')).categories])
    expect(listed.map(({ slug }) => slug)).not.toContain('tea');
});

test('a move changes the order, and pins lead only the unsorted list', async () => {
  await act('categories', 'Wellness', 'move', { to: 'top' });
  expect((await all('categories')).map(({ name }) => name)).toEqual([
    'Wellness',
    'Minerals',
    'Tea',
    'Creams',
  ]);
  await edit('categories', 'Minerals', { product_ids: [await productId('iron')] });
  expect(await slugs('category_id=minerals')).toEqual(['iron', 'zinc']);
  expect(await slugs('category_id=minerals&per_page=1&page=2')).toEqual(['zinc']);
  expect(await slugs('category_id=minerals&sort=price_asc')).toEqual(['zinc', 'iron']);
});

test('the second of two edits of one version is refused', async () => {
  const { version } = (
    await office('GET', `/taxonomy/categories/${await idOf('categories', 'Creams')}`)
  ).body.data;
  expect((await edit('categories', 'Creams', { version, description: 'One' })).status).toBe(200);
  expect((await edit('categories', 'Creams', { version, description: 'Two' })).status).toBe(409);
  expect(
    (await office('DELETE', `/taxonomy/categories/${await idOf('categories', 'Creams')}`)).status,
  ).toBe(409);
});

test('merging a parent into its child leaves a tree', async () => {
  await act('categories', 'Wellness', 'merge', { into: await idOf('categories', 'Minerals') });
  const { category, parents } = await get('/category/wellness');
  expect([category.slug, category.product_count, parents]).toEqual(['minerals', 3, []]);
});

describe('a goal', () => {
  beforeAll(async () => {
    const product_ids = [await productId('rose-tea'), await productId('zinc')];
    await office('POST', '/taxonomy/goals', {
      name: 'Sleep',
      product_ids,
      search_words: ['good night', 'bedtime', 'استرخاء'],
    });
    await office('POST', '/taxonomy/goals', { name: 'Empty' });
  });

  test('is a list in its own order, a facet and a suggestion', async () => {
    expect((await get('/goals')).data).toMatchObject([{ slug: 'sleep', product_count: 2 }]);
    expect(await slugs('goal=sleep')).toEqual(['rose-tea', 'zinc']);
    expect((await get('/product/products?brand_id=sana')).facets.goals).toMatchObject([
      { count: 1 },
    ]);
    expect((await get('/search/suggestions?q=bedt')).goals).toMatchObject([{ slug: 'sleep' }]);
  });

  test.each([
    ...['sleep', 'نوم', 'للاسترخاء', 'Good night', 'bedtme'].map((q) => [q, ['rose-tea', 'zinc']]),
    ['tea for sleep', ['rose-tea']],
    ['night', ['night-cream']],
  ])('answers a search for %s', async (q, found) => {
    expect(await slugs(`q=${q}`)).toEqual(found);
  });
});

test('an empty search is counted, unless it may be personal, until a synonym mends it', async () => {
  for (const q of ['Ferrum', 'ferrum ', 'me@example.com', '050 123 4567', 'AF-7K2M-9XQ4-TB3D']) {
    const { headers } = await shop.request('GET', `/api/product/products?closest=1&q=${q}`);
    expect(Object.keys(headers).join()).not.toContain('revision');
  }
  const misses = async () => (await office('GET', '/search/misses')).body.data;
  expect(await misses()).toMatchObject([{ text: 'ferrum', count: 2 }]);

  expect(
    (await office('POST', '/search/synonyms', { words: ['iron', 'Irons'] })).body.errors,
  ).toHaveProperty('words');
  const { id } = (await office('POST', '/search/synonyms', { words: ['iron', 'ferrum'] })).body
    .data;
  expect([await slugs('q=ferrum'), await misses()]).toEqual([['iron'], []]);
  const late = await office('PUT', `/search/synonyms/${id}`, {
    words: ['a1', 'b1'],
    replaces: ['iron'],
  });
  expect(late.status).toBe(409);
});
