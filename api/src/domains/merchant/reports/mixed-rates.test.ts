import { parse } from 'csv-parse/sync';
import { SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';

let shop, at, taxed, untaxed, product, placed;

const operator = async (method, path, body?) =>
  (await shop.operator(method, `/api/operator${path}`, body)).body;
const inShop = async () => (await shop.request('GET', '/api/product/insulin')).body.data;
const amounts = (figures) =>
  Object.fromEntries(Object.entries<any>(figures).map(([key, it]) => [key, it?.amount ?? it]));

async function saveInsulin(changes) {
  const variants = [{ id: untaxed, shelf_price: 100 }];
  const body = { name: 'Insulin', status: 'live', version: product.version, variants, ...changes };
  product = (await operator('PUT', `/products/${product.id}`, body)).data;
}

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  await operator('PUT', '/settings', { ...SETTINGS, free_delivery_threshold: 900 });
  taxed = await at.product('A');
  untaxed = await at.product('Insulin', { price: 10_000 });
  const [{ id }] = (await operator('GET', '/products?q=Insulin')).data;
  product = (await operator('GET', `/products/${id}`)).data;
});
afterAll(() => shop.close());

test('zero-rating keeps the shelf price, and outlasts a form that does not know of it', async () => {
  await saveInsulin({ zero_rated: true });
  await saveInsulin({});
  expect(await inShop()).toMatchObject({
    zero_rated: true,
    variants: [{ price: { amount: 100 }, vat: { amount: 0 }, regular_vat: { amount: 0 } }],
  });
});

test('a mixed order has VAT on the other goods and on delivery, and a lender takes it', async () => {
  const cart = await at.cartOf([
    [taxed, 1],
    [untaxed, 2],
  ]);
  expect(cart.cart_items.map(amounts)).toMatchObject([
    { price: 100, vat: 5 },
    { price: 100, vat: 0, zero_rated: true },
  ]);
  placed = await at.place(cart, { payment_provider: 3 });
  await at.choose(placed, 'pay');
  await at.settle();
  expect(amounts(await at.reread(placed))).toMatchObject({
    status: 'placed',
    total: 320.75,
    vat: 5.75,
  });
});

test('a line keeps its rate when its product changes, and the invoice stays as it was', async () => {
  const [invoice] = await at.documentsOf(placed);
  await saveInsulin({ zero_rated: false });
  expect((await inShop()).variants[0].vat.amount).toBe(4.76);
  await at.correct(placed, { lines: [{ variant_id: untaxed, quantity: 1 }] });
  await at.settle();
  await at.refund(placed, { amount: 44.15 });
  expect(await at.documentsOf(placed)).toMatchObject([
    invoice,
    { credit: { amount: 10_000, vat: 0, zeroRatedTotal: 10_000 } },
    { credit: { amount: 4415, vat: 115, zeroRatedTotal: 2000 } },
  ]);
});

test('the VAT figures and their CSV have each rate apart, and the reports agree', async () => {
  expect(amounts(await operator('GET', '/sales'))).toMatchObject({
    standard_rated: 92,
    vat: 4.6,
    zero_rated: 80,
    total: 176.6,
  });
  const { bytes } = await shop.operator('GET', '/api/operator/sales/export');
  expect(
    parse<any>(bytes, { bom: true, columns: true }).map((row) => [
      row['Standard-rated net (AED)'],
      row['Zero-rated (AED)'],
      row['VAT (AED)'],
    ]),
  ).toEqual([
    ['115.00', '200.00', '5.75'],
    ['0.00', '-100.00', '0.00'],
    ['-23.00', '-20.00', '-1.15'],
  ]);
  const { data, current } = await operator('GET', '/reports/products');
  expect(amounts(current)).toMatchObject({ total: 176.6, vat: 4.6 });
  expect(data.map((row) => ({ name: row.name, ...amounts(row.current) }))).toMatchObject([
    { name: 'A', total: 84, vat: 4 },
    { name: 'Insulin', total: 80, vat: 0 },
    { total: 12.6, vat: 0.6 },
  ]);
});
