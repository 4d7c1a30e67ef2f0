import sharp from 'sharp';
import { shopDriver } from '../../../testing/shop-driver';
import { openTestShop, OPERATOR_TOKEN } from '../../../testing/test-shop';

const BASE = '/api/operator/products';
let shop, driver;

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
});
afterAll(() => shop.close());

const SMALL = { value: '60 capsules', sku: 'ZN-60', shelf_price: 42, stock: 10 };
const LARGE = { value: '120 capsules', sku: 'ZN-120', shelf_price: 73.5, stock: null };

const post = (changes = {}) =>
  shop.operator('POST', BASE, {
    name: 'Zinc',
    status: 'live',
    variants: [SMALL, LARGE],
    ...changes,
  });
const create = async (changes?) => (await post(changes)).body.data;
const inShop = ({ slug }) => shop.request('GET', `/api/product/${slug}`);
const upload = (body) =>
  shop.request('POST', '/api/operator/pictures', { body, token: OPERATOR_TOKEN });
const names = async (query) =>
  (await shop.operator('GET', `${BASE}?${query}`)).body.data.map(({ name }) => name);

/** Sends a product back as its form would, with `first` changed in its first variant. */
function save({ id, slug, image_url, variants, ...product }, changes = {}, first = {}) {
  const edits = variants.map(({ stock, ...variant }, at) => ({
    ...variant,
    shelf_price: variant.shelf_price.amount,
    reduced_price: variant.reduced_price?.amount ?? null,
    ...(at === 0 && first),
  }));
  return shop.operator('PUT', `${BASE}/${id}`, { ...product, variants: edits, ...changes });
}

test('a new product is in the shop at once, with a cleaned description and its picture upright', async () => {
  const photo = await sharp({ create: { width: 3000, height: 30, channels: 3, background: 'red' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const { url } = (await upload(photo)).body;
  const product = await create({
    brand: 'Qamar',
    categories: ['Minerals'],
    description_html: '<p>Gentle</p><script>alert(1)</script>',
    pictures: [{ url, alt: 'The tub', variant: 1 }],
  });

  expect((await inShop(product)).body.data).toMatchObject({
    brand: { name: 'Qamar' },
    categories: [{ name: 'Minerals' }],
    description_html: '<p>Gentle</p>',
    variants: [
      { stock: 10, price: { amount: 40 } },
      { stock: 999, media: [{ url }] },
    ],
  });
  const stored = await sharp((await shop.request('GET', url)).bytes).metadata();
  expect([stored.width, stored.height, stored.exif]).toEqual([24, 2400, undefined]);
  expect((await create()).slug).toBe('zinc-2');
});

test.each(['', 'Not a picture', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'])(
  'the file %j is refused as a picture',
  async (text) => expect((await upload(Buffer.from(text))).body.code).toBe('not_a_picture'),
);

test.each([
  [{ name: ' ' }, 'name', 'The product needs a name'],
  [{ variants: [] }, 'variants', 'The product needs a price'],
  [
    { variants: [SMALL, { ...SMALL, value: '60 CAPSULES' }] },
    'variants.1.value',
    'Another variant',
  ],
  [{ variants: [SMALL, { ...LARGE, value: '' }] }, 'variants.1.value', 'Name each variant'],
  [{ variants: [{ shelf_price: 0 }] }, 'variants.0.shelf_price', 'Give it a price'],
  [
    { variants: [{ ...SMALL, reduced_price: 42 }] },
    'variants.0.reduced_price',
    'below the regular',
  ],
  [{ variants: [{ ...SMALL, stock: 1.5 }] }, 'variants.0.stock', 'Must be a whole number'],
  [{ variants: [{ ...SMALL, id: 1 }] }, 'variants.0.id', 'has been deleted'],
  [{ pictures: [{ url: 'https://example.com/a.png' }] }, 'pictures.0.url', 'Upload the picture'],
  [{ status: 'hidden' }, 'status', 'Must be one of live, draft'],
  [{ tags: 'vegan' }, 'tags', 'Must be a list'],
  [{ colour: 'red' }, 'body', 'The shop does not know "colour"'],
])('%j is refused in plain words, and leaves nothing behind', async (changes, field, words) => {
  const { status, body } = await post({ name: 'Refused', ...changes });
  expect([status, body.errors]).toEqual([422, { [field]: [expect.stringContaining(words)] }]);
  expect(await names('q=refused')).toEqual([]);
});

test('an edit never undoes a sale made while the form was open', async () => {
  const opened = await create();
  const [{ id }] = opened.variants;
  await driver.place(await driver.cartOf([[id, 3]]));

  const repriced = (await save(opened, {}, { shelf_price: 21, value: 'Sixty' })).body.data;
  expect(repriced.variants[0]).toMatchObject({ id, value: 'Sixty', stock: 7 });
  expect((await inShop(opened)).body.data.variants[0].price.amount).toBe(20);

  expect(await save(repriced, { name: 'Lost' }, { stock: 12, stock_was: 10 })).toMatchObject({
    status: 409,
    body: { errors: { 'variants.0.stock': [expect.stringContaining('from 10 to 7')] } },
  });
  expect(await names('q=lost')).toEqual([]);
  expect((await save(repriced, {}, { stock: 12, stock_was: 7 })).body.data.variants[0].stock).toBe(
    12,
  );
});

test('of two edits of one version, one is saved and the other is told', async () => {
  const opened = await create();
  const answers = await Promise.all([save(opened, { name: 'One' }), save(opened, { name: 'Two' })]);
  expect(answers.map(({ body }) => body.code).sort()).toEqual(['edited_meanwhile', undefined]);
});

test('deliveries and sales at the same moment all count', async () => {
  const [{ id }] = (await create()).variants;
  const patch = (body) => shop.operator('PATCH', `/api/operator/variants/${id}`, body);
  const carts = [await driver.cartOf([[id, 2]]), await driver.cartOf([[id, 1]])];
  await Promise.all([
    ...carts.map((cart) => driver.place(cart)),
    patch({ stock_change: 24 }),
    patch({ stock_change: -1 }),
  ]);
  expect((await patch({ stock: 5, stock_was: 10 })).body.code).toBe('stock_changed');
  expect((await patch({ stock_change: -31 })).body.message).toBe('There are only 30 in stock');
  expect(await driver.stockOf(id)).toBe(30);
});

test('a variant that is left out goes, a draft leaves the shop, and an order outlives its product', async () => {
  const product = await create();
  const placed = await driver.place(await driver.cartOf([[product.variants[0].id, 1]]));
  const { body } = await save(
    { ...product, variants: product.variants.slice(1) },
    { status: 'draft' },
  );
  expect(body.data.variants).toMatchObject([{ sku: 'ZN-120' }]);
  expect((await inShop(product)).status).toBe(404);

  await save(body.data, { status: 'live' });
  expect((await inShop(product)).status).toBe(200);
  await shop.operator('DELETE', `${BASE}/${product.id}`);
  expect((await inShop(product)).status).toBe(404);
  expect((await driver.setStatus(placed, 'cancelled')).body.data.items).toEqual(placed.data.items);
});

test('several products go on sale together, and the list finds each kind', async () => {
  const pure = await create({
    name: 'Oud 100% oil',
    variants: [{ sku: 'OD_1', shelf_price: 10.61, stock: 5 }],
  });
  const soap = await create({ name: 'Oud soap', brand: 'Najma' });
  const draft = await create({
    name: 'Oud mist',
    status: 'draft',
    variants: [{ shelf_price: 0, stock: 0 }],
  });
  const change = (body) => shop.operator('PATCH', BASE, body);

  await change({ ids: [pure.id, draft.id], percent_off: 15 });
  await change({ ids: [soap.id], buy_one_get_one: true });
  expect((await change({ ids: [soap.id, draft.id], status: 'live' })).body.message).toBe(
    'Oud mist needs a price before it can be published',
  );
  expect((await driver.cartOf([[pure.variants[0].id, 1]])).total.amount).toBe(9.02);

  expect(await names('q=oud')).toEqual(['Oud mist', 'Oud soap', 'Oud 100% oil']);
  expect(await names('q=oud&per_page=2&page=2')).toEqual(['Oud 100% oil']);
  expect(await names('q=oud&view=draft')).toEqual(['Oud mist']);
  for (const query of ['q=oud&view=sale', 'q=oud&view=low_stock', 'q=%25', 'q=od_1'])
    expect(await names(query)).toEqual(['Oud 100% oil']);
  for (const query of ['view=buy_one_get_one', 'q=SOAP+najma'])
    expect(await names(query)).toEqual(['Oud soap']);

  await change({ ids: [pure.id], percent_off: null });
  expect(await names('view=sale')).toEqual([]);
});

test('the action log has the old and new values of an edit', async () => {
  const changes = { name: 'Zinc Plus', tags: ['daily'], summary: 'New' };
  await save(await create(), changes, { value: '50 capsules', sku: 'ZN-50', shelf_price: 40 });
  const [entry] = (await shop.operator('GET', '/api/operator/actions')).body.data;
  expect(entry.description.split('; ')).toEqual([
    'Edited Zinc Plus: name "Zinc" → "Zinc Plus"',
    'tags none → "daily"',
    '50 capsules name "60 capsules" → "50 capsules"',
    '50 capsules SKU "ZN-60" → "ZN-50"',
    '50 capsules price AED 42.00 → AED 40.00',
    'changed the summary',
  ]);
});

test('a new product and an arrival of stock, each sent twice with one key, are made once', async () => {
  const twice = async (method, path, body) => {
    const keyed = { ...body, idempotency_key: crypto.randomUUID() };
    await shop.operator(method, path, keyed);
    return (await shop.operator(method, path, keyed)).body.data;
  };
  const product = await twice('POST', BASE, { name: 'Once', status: 'live', variants: [SMALL] });
  await twice('PATCH', `/api/operator/variants/${product.variants[0].id}`, { stock_change: 24 });
  expect(await names('q=Once')).toEqual(['Once']);
  expect((await inShop(product)).body.data.variants[0].stock).toBe(34);
});
