import { sum } from '../../core/money/allocation';
import { SETTINGS } from '../../testing/shop-driver';
import { RETURN_PATH } from './payment-request';
import { openPaymentShop } from './testing/payment-shop';

const [STRIPE, TAMARA, TABBY] = [2, 3, 4];
const PROVIDERS = [
  { name: 'stripe', id: STRIPE, paid: 'paid' },
  { name: 'tamara', id: TAMARA, paid: 'authorised' },
  { name: 'tabby', id: TABBY, paid: 'paid' },
];

let shop, at, begin, statusesOf, sweepAfter, reset;
beforeAll(
  async () => void ({ shop, at, begin, statusesOf, sweepAfter, reset } = await openPaymentShop()),
);
afterEach(() => reset());
afterAll(() => shop.close());

const amounts = (movements) => movements.map(({ amount }) => amount);
const lastSent = (provider, path) =>
  shop.domains.fakes.exchanges.findLast(
    (each) => each.provider === provider && each.path.endsWith(path),
  ).sent;

test('19.99 goes to Stripe as 1999, to Tabby as "19.99" and to Tamara as 19.99', async () => {
  const item = await at.product('D', { price: 1999 });
  for (const { id } of PROVIDERS)
    await at.place(await at.cartOf([[item, 1]]), {
      payment_provider: id,
      delivery_method: 'pickup',
    });
  expect(lastSent('stripe', '/sessions')['line_items[0][price_data][unit_amount]']).toBe('1999');
  expect(lastSent('tabby', '/checkout').payment.amount).toBe('19.99');
  expect(lastSent('tamara', '/checkout').total_amount).toEqual({ amount: 19.99, currency: 'AED' });
});

test('10 C reach every provider as 121.85', async () => {
  const C = await at.product('C', { stock: 30 });
  for (const { id } of PROVIDERS) {
    expect(
      (await at.atProvider(await at.place(await at.cartOf([[C, 10]]), { payment_provider: id })))
        .amount,
    ).toBe(12185);
  }
});

test('the parts of 131.75 with a discount add up, with VAT counted once', async () => {
  const cart = await at.cartOf([[await at.product('B'), 3]], await at.code({ amount_off: 10 }));
  const { body } = await shop.request('POST', '/api/checkout/payment-options', {
    body: { cart_uuid: cart.cart_uuid, delivery_method: 'standard' },
  });
  expect(amounts(body.data.find((option) => option.provider === TABBY).instalments)).toEqual([
    32.94, 32.94, 32.94, 32.93,
  ]);
  for (const payment_provider of [TABBY, TAMARA]) await at.place(cart, { payment_provider });

  const { amount, order } = lastSent('tabby', '/checkout').payment;
  const goods = sum(order.items.map((item) => item.quantity * item.unit_price));
  expect([
    amount,
    goods + Number(order.shipping_amount) + Number(order.tax_amount) - order.discount_amount,
  ]).toEqual(['131.75', 131.75]);
  const tamara = lastSent('tamara', '/checkout');
  const parts = [
    ...tamara.items.map((item) => item.total_amount),
    tamara.shipping_amount,
    tamara.tax_amount,
  ];
  expect([tamara.total_amount.amount, sum(amounts(parts)) - tamara.discount.amount.amount]).toEqual(
    [131.75, 131.75],
  );
});

test('a buyer or a total that a provider will not take is told why', async () => {
  const refusals = async (cart, phone_number) => {
    const body = {
      cart_uuid: cart.cart_uuid,
      delivery_method: 'pickup',
      buyer: { email: 'a@example.com', phone_number },
    };
    const { data } = (await shop.request('POST', '/api/checkout/payment-options', { body })).body;
    return Object.fromEntries(
      data.filter(({ refusal }) => refusal).map(({ provider, refusal }) => [provider, refusal]),
    );
  };
  const cartAt = async (price) => at.cartOf([[await at.product('D', { price }), 1]]);
  const cart = await cartAt(10_000);
  expect(await refusals(cart, '0501234567')).toEqual({});
  expect(Object.keys(await refusals(cart, '0500000002'))).toEqual(['3', '4']);
  expect(await refusals(await cartAt(199), '0501234567')).toEqual({
    2: 'Card payment is for orders of AED 2.00 or more',
  });
  const dear = await cartAt(600_000);
  expect(await refusals(dear, '0501234567')).toEqual({
    3: 'Tamara is for orders of up to AED 1,000.00',
    4: expect.stringContaining('spending limit'),
  });
  expect((await at.checkout(dear, { payment_provider: TABBY })).body.code).toBe('payment_declined');
  await at.faults({ calls: 'fail' });
  expect(await refusals(cart, '0500000002')).toEqual({});
});

test("the shop's terms give each provider's limits", async () => {
  const { providers } = (await shop.request('GET', '/api/checkout/terms')).body.data;
  expect(providers.map(({ provider, max_total }) => [provider, max_total?.amount])).toEqual([
    [STRIPE, 999_999.99],
    [TABBY, undefined],
    [TAMARA, 1000],
    [1, SETTINGS.cod_max_total],
  ]);
});

describe('calls that make the shop ask a provider', () => {
  test('a cart may ask the lenders 60 times, and its checkout still opens', async () => {
    const { cart_uuid } = await at.cartOf([[await at.product('A'), 1]]);
    const ask = (buyer?: object) =>
      shop.request('POST', '/api/checkout/payment-options', {
        body: { cart_uuid, delivery_method: 'standard', buyer },
      });
    const buyer = { email: 'buyer@example.com', phone_number: '050 123 4567' };
    for (let count = 0; count < 60; count++) expect((await ask(buyer)).status).toBe(200);
    expect(await ask(buyer)).toMatchObject({ status: 429, body: { code: 'rate_limited' } });
    expect((await ask()).status).toBe(200);
  });

  test('after 30 returns the provider is left alone, and the payment is still found', async () => {
    const { cart, placed } = await begin(TABBY);
    const reference = placed.data.reference_number;
    await at.faults({ webhooks: 'drop' });
    for (let count = 0; count < 30; count++) await at.follow(`${RETURN_PATH}/${reference}/success`);

    const back = await at.choose(placed, 'pay');
    expect(await at.follow(back)).toBe(`/checkout/order-confirmation?reference=${reference}`);
    expect((await at.checkout(cart, { expected_total: 1 })).status).toBe(409);
    expect(await statusesOf(placed)).toEqual(['pending_payment', 'unpaid']);
    await sweepAfter(1);
    expect(await statusesOf(placed)).toEqual(['placed', 'paid']);
  });
});
