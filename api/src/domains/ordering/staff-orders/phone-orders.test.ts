import { ADDRESS, SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';

let shop, at, A;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  await shop.operator('PUT', '/api/operator/settings', SETTINGS);
});
beforeEach(async () => {
  A = await at.product('A');
});
afterAll(() => shop.close());

const terms = (changes = {}) => ({
  items: [{ variant_id: A, quantity: 2 }],
  delivery_method: 'standard',
  payment: 'cash',
  ...changes,
});
const customer = { first_name: 'Phone', last_name: 'Caller', phone_number: '0502223333' };
const take = async (changes) =>
  (
    await shop.operator('POST', '/api/operator/orders', {
      ...terms(),
      customer,
      address: ADDRESS,
      ...changes,
    })
  ).body;

test('is priced as a cart is, takes its stock once, and needs no e-mail address', async () => {
  const quote = await shop.operator(
    'POST',
    '/api/operator/orders/quote',
    terms({ percent_off: 10 }),
  );
  expect(quote.body.data).toMatchObject({ discount: { amount: 21 }, total: { amount: 204.75 } });
  expect((await take({ expected_total: 204.75 })).code).toBe('total_changed');
  expect(
    (await take({ items: [{ variant_id: A, quantity: 21 }], expected_total: 2205 })).code,
  ).toBe('out_of_stock');

  const request = {
    percent_off: 10,
    expected_total: 204.75,
    idempotency_key: crypto.randomUUID(),
  };
  const [placed, again] = [await take(request), await take(request)];
  expect(again).toEqual(placed);
  expect(placed.data.handling.activity).toMatchObject([{ title: 'Placed', by: 'operator' }]);
  expect(await at.stockOf(A)).toBe(18);
  await at.deliver(placed);
});

test("waits a day for its link, through any number of the provider's pages", async () => {
  const placed = await take({ payment: 'link', expected_total: 210 });
  const first = await at.openLink(placed);
  await at.follow(await at.choose(first, 'cancel'));
  shop.advance(23 * 60);
  await shop.jobs.sweepNow();
  const second = await at.openLink(placed);
  expect(second).not.toEqual(first);
  await at.choose(second, 'pay');
  await at.settle();
  expect(await at.reread(placed)).toMatchObject({
    status: 'placed',
    payment: { status: 'paid' },
  });

  const unpaid = await take({
    payment: 'link',
    expected_total: 210,
    customer: { ...customer, email: 'caller@example.com' },
  });
  shop.advance(24 * 60);
  await shop.jobs.sweepNow();
  expect([(await at.reread(unpaid)).status, await at.stockOf(A)]).toEqual(['cancelled', 18]);
  expect((await at.mailOf(unpaid)).at(-1).text).toMatch(/cancelled[^]*not completed in time/);
});
