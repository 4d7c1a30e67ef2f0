import { SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { person } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';

let shop, driver;

const operator = async (method, path, body?) =>
  (await shop.operator(method, `/api/operator${path}`, body)).body;
const reference = (placed) => placed.data.reference_number;

async function deliver(placed) {
  for (const status of ['packed', 'dispatched', 'delivered'])
    await driver.setStatus(placed, status);
}

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  await operator('PUT', '/settings', SETTINGS);
});
afterAll(() => shop.close());

describe('orders', () => {
  test('are found by number, phone, address or name, however those are typed', async () => {
    const variant = await driver.product('A');
    const customer = {
      ...person('layla_h@example.com'),
      first_name: 'Layla',
      phone_number: '055 987 6543',
    };
    const number = reference(await driver.order([[variant, 1]], { customer }));
    await driver.order([[variant, 1]], { customer: person('laylaxh@example.com') });
    const typed = [
      number.toLowerCase().replaceAll('-', ' '),
      number.slice(-9),
      '+971 55 987 6543',
      '٠٥٥٩٨٧٦٥٤٣',
      '055 987',
      'LAYLA_H@',
      'layla_ customer',
    ];
    for (const q of typed) {
      const { data } = await operator('GET', `/orders?${new URLSearchParams({ q })}`);
      expect([q, data.map((order) => order.reference_number)]).toEqual([q, [number]]);
    }
  });

  test("a line's units give back exactly what it cost, each of them once", async () => {
    const variant = await driver.product('C');
    const placed = await driver.order([[variant, 3]], {}, await driver.code({ amount_off: 1 }));
    expect((await driver.reread(placed)).handling).toMatchObject({
      cash_due: { amount: 46.58 },
      refundable: { amount: 0 },
      next_status: 'packed',
    });
    await deliver(placed);
    const one = { lines: [{ variant_id: variant, quantity: 1 }] };
    const first = { ...one, restock: true, idempotency_key: 'the-same-key-twice' };
    for (const body of [first, first, one, one]) await driver.refund(placed, body);

    expect((await driver.refund(placed, one)).body.message).toBe(
      'Only 0 of C can still be refunded',
    );
    await driver.refund(placed, { delivery: true });
    const { handling, payment } = await driver.reread(placed);
    expect(handling.refunds.map(({ amount }) => amount.amount)).toEqual([
      10.28, 10.27, 10.28, 15.75,
    ]);
    expect([payment.status, handling.units_refunded]).toEqual(['refunded', [3]]);
    expect(await driver.stockOf(variant)).toBe(18);
  });

  test('units put back by a refund do not come back again with a cancellation', async () => {
    const variant = await driver.product('A');
    const placed = await driver.order([[variant, 3]], { payment_provider: 2 });
    await driver.follow(await driver.choose(placed, 'pay'));
    await driver.refund(placed, { lines: [{ variant_id: variant, quantity: 2 }], restock: true });
    expect(await driver.stockOf(variant)).toBe(19);
    await driver.setStatus(placed, 'cancelled');
    await driver.settle();
    expect(await driver.stockOf(variant)).toBe(20);
    expect((await driver.reread(placed)).payment.refunded.amount).toBe(315);
  });
});

test('a code can be edited and paused, and deleted only while no order has it', async () => {
  const variant = await driver.product('A');
  const code = await driver.code({ percent_off: 10, min_total: 5000 });
  await operator('PUT', `/coupons/${code.toLowerCase()}`, { amount_off: 5 });
  const placed = await driver.order([[variant, 1]], {}, code);
  expect(placed.data.discount.amount).toBe(5);

  const { data } = await operator('PUT', `/coupons/${code}`, { amount_off: 5, paused: true });
  expect(data).toMatchObject({ state: 'paused', uses: 1 });
  expect((await driver.apply(await driver.cartOf([[variant, 1]]), code)).status).toBe(422);
  expect((await operator('DELETE', `/coupons/${code}`)).code).toBe('coupon_in_use');
  await driver.setStatus(placed, 'cancelled');
  expect(await operator('DELETE', `/coupons/${code}`)).toEqual({});
});
