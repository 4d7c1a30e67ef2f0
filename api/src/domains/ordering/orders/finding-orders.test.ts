import { shopDriver } from '../../../testing/shop-driver';
import { PASSWORD, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';

let shop, at, item, placed;
const customer = {
  first_name: 'Test',
  last_name: 'Shopper',
  email: 'abroad77@example.com',
  phone_number: '+44 7400 123456',
};
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  item = await at.product('B', { stock: 100 });
  await at.place(await at.cartOf([[item, 1]]));
  placed = await at.place(await at.cartOf([[item, 1]]), { customer });
});
afterAll(() => shop.close());

const read = async (path) => (await shop.operator('GET', `/api/operator/${path}`)).body;
const references = ({ data }) => data.map((order) => order.reference_number);

test.each(['٧٤٠٠١٢', '۷۴۰۰ ۱۲۳', 'abroad٧٧', 'INV-000002', 'inv 2', 'INV-٠٠٠٠٠٢', '000002'])(
  'staff find an order by %s',
  async (q) => {
    expect(references(await read(`orders?${new URLSearchParams({ q })}`))).toEqual([
      placed.data.reference_number,
    ]);
  },
);

test.each([
  ['447400123456', 200],
  ['0044 7400 123456', 200],
  ['07400 123456', 200],
  ['٤٤٧٤٠٠١٢٣٤٥٦', 200],
  ['447400123457', 404],
  ['123456', 404],
])('tracking with the foreign number typed as %s answers %i', async (contact, status) => {
  const body = { reference_number: placed.data.reference_number, contact };
  expect((await shop.request('POST', '/api/orders/track', { body })).status).toBe(status);
});

test("the order list has the whole of each of Today's queues, in the same order", async () => {
  await at.setStatus(placed, 'packed');
  for (const delivery_method of ['pickup', 'express', 'pickup'])
    await at.place(await at.cartOf([[item, 1]]), { delivery_method });
  await at.cancel(await at.place(await at.cartOf([[item, 1]]), { delivery_method: 'pickup' }));
  const today = await read('today');
  expect([today.to_send.total, today.pickups.total]).toEqual([3, 2]);
  for (const queue of ['to_send', 'pickups'])
    expect(references(await read(`orders?queue=${queue}`))).toEqual(references(today[queue]));
});

test('the sales export is the same after an account is deleted', async () => {
  const owner = await withCustomers(shop).register();
  const own = await at.place(await at.cartOf([[item, 1]]), {}, owner.token);
  for (const status of ['packed', 'dispatched', 'delivered']) await at.setStatus(own, status);
  const before = await read('sales/export');
  expect(before).toMatch(new RegExp(`${own.data.reference_number}.*Dubai`));
  await owner.call('DELETE', '/api/me', { current_password: PASSWORD });
  expect((await at.reread(own)).address).toBeNull();
  expect(await read('sales/export')).toBe(before);
});
