import sharp from 'sharp';
import { shopDriver } from '../../testing/shop-driver';
import { withCustomers } from '../../testing/test-customers';
import { openTestShop, OPERATOR_TOKEN } from '../../testing/test-shop';
import { readProviderSetups } from './provider-setups';

const [CASH, CARD, TAMARA, TABBY] = [1, 2, 3, 4];
let shop, at, item;

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  item = await at.product('A', { stock: 900 });
});
afterAll(() => shop.close());

const customer = (phone_number) => ({
  first_name: 'Test',
  last_name: 'Shopper',
  email: 'a@example.com',
  phone_number,
});
const lastSent = (path) => shop.domains.fakes.exchanges.findLast((each) => each.path === path).sent;
async function options(cart, phone_number?, on = shop) {
  const buyer = phone_number && { email: 'a@example.com', phone_number };
  const { body } = await on.request('POST', '/api/checkout/payment-options', {
    body: { cart_uuid: cart.cart_uuid, delivery_method: 'standard', buyer },
  });
  return Object.fromEntries(body.data.map((option) => [option.provider, option]));
}

test.each(['04 234 5678', '+44 7911 123456', '+966 50 123 4567', '800 12345'])(
  'with %s no lender is offered or asked, and the reason is given',
  async (phone) => {
    const cart = await at.cartOf([[item, 1]]);
    shop.domains.fakes.exchanges.length = 0;
    const offered = await options(cart, phone);
    expect([offered[CASH].refusal, offered[CARD].refusal]).toEqual([null, null]);
    for (const payment_provider of [TAMARA, TABBY]) {
      const { refusal } = offered[payment_provider];
      expect(refusal).toContain('needs a UAE mobile');
      expect(
        (await at.checkout(cart, { payment_provider, customer: customer(phone) })).body,
      ).toMatchObject({
        code: 'provider_not_offered',
        errors: { payment_provider: [refusal] },
      });
    }
    expect(shop.domains.fakes.exchanges).toEqual([]);
  },
);

test('a buyer is scored before choosing, and a rejection is in the words of its lender', async () => {
  const cart = await at.cartOf([[item, 1]]);
  expect(await options(cart, '٠٥٠١٢٣٤٥٦٧')).toMatchObject({
    [TABBY]: { refusal: null },
    [TAMARA]: { refusal: null },
  });
  expect(await options(cart, '0500000002')).toMatchObject({
    [TABBY]: { refusal: expect.stringMatching(/^Sorry, Tabby is unable to approve this purchase/) },
    [TAMARA]: { refusal: expect.stringMatching(/^Sorry, Tamara is unable/) },
  });
});

test("Tamara is offered when its pre-check's time is up", async () => {
  const brisk = await openTestShop({
    AFIYA_SANDBOX: '1',
    TAMARA_PRECHECK_MS: '',
    AFIYA_PAYMENT_TIMEOUT_MS: '20000',
  });
  try {
    const there = shopDriver(brisk);
    const cart = await there.cartOf([[await there.product('A'), 1]]);
    await there.faults({ calls: 'hang', calls_matching: 'eligibility' });
    expect((await options(cart, '0500000002', brisk))[TAMARA].refusal).toBeNull();
    // Had it waited for the call to end, the call's failure would be here.
    expect(brisk.logged.filter(({ err }) => err)).toEqual([]);
    expect(
      readProviderSetups(brisk.config).map(({ descriptor, options }) =>
        descriptor.scoringMs?.(options),
      ),
    ).toEqual([undefined, undefined, 200]);
  } finally {
    await brisk.close();
  }
});

test.each([
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148 Safari/604.1', true],
  ['Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/130.0', false],
])('Tamara is told the platform, and whether %s is a phone', async (agent, is_mobile) => {
  const body = at.checkoutBody(await at.cartOf([[item, 1]]), { payment_provider: TAMARA });
  await shop.request('POST', '/api/checkout', { body, headers: { 'user-agent': agent } });
  expect(lastSent('/checkout')).toMatchObject({ platform: 'Afiya', is_mobile });
});

test("Tabby's history starts with the account, and an earlier landline does not spoil it", async () => {
  const registered = shop.clock.now().toISOString();
  const { token } = await withCustomers(shop).register();
  shop.advance(60);
  await at.place(await at.cartOf([[item, 1]]), { customer: customer('04 234 5678') }, token);
  await at.place(await at.cartOf([[item, 1]]), { payment_provider: TABBY }, token);
  expect(lastSent('/api/v2/checkout').payment).toMatchObject({
    buyer_history: { registered_since: registered, loyalty_level: 1 },
    order_history: [{ buyer: { phone: '+971501234567' } }],
  });
});

test('checkout learns which lender the shopper has come back from, and its words for that', async () => {
  const cart = await at.cartOf([[item, 1]]);
  await at.follow(await at.choose(await at.place(cart, { payment_provider: TABBY }), 'cancel'));
  expect(Object.values(await options(cart)).filter(({ was_tried }) => was_tried)).toMatchObject([
    { provider: TABBY, method: { returns: { cancelled: expect.stringContaining('You aborted') } } },
  ]);
});

const terms = async () => (await shop.request('GET', '/api/checkout/terms')).body.data.providers;

test('the terms give each way its kind, each lender its snippet, and cash its ceiling', async () => {
  const lender = (name) => ({
    method: {
      kind: 'instalments',
      snippet: { text: expect.stringContaining(`{amount} with ${name}`) },
    },
  });
  expect(await terms()).toMatchObject([
    { method: { kind: 'card' } },
    lender('Tabby'),
    lender('Tamara'),
    { method: { kind: 'cash' }, max_total: { amount: 5000 } },
  ]);
});

async function uploadTo(on) {
  const create = { width: 80, height: 30, channels: 4, background: '#3c9' } as const;
  const body = await sharp({ create }).png().toBuffer();
  return (await on.request('POST', '/api/operator/pictures', { body, token: OPERATOR_TOKEN })).body
    .url;
}
const setLogo = (on, slug, logo_url) =>
  on.operator('PATCH', `/api/operator/payment-methods/${slug}`, { logo_url });

test('an uploaded logo reaches the shopper until it is removed, and nothing else is taken as one', async () => {
  const url = await uploadTo(shop);
  await setLogo(shop, 'tabby', url);
  for (const wrong of ['https://example.com/logo.png', '/media/missing.webp', ''])
    expect((await setLogo(shop, 'tabby', wrong)).body.errors).toHaveProperty('logo_url');
  expect((await setLogo(shop, 'nobody', url)).status).toBe(404);
  expect((await terms()).map(({ method }) => method.logo_url)).toEqual([null, url, null, null]);
  await setLogo(shop, 'tabby', null);
  expect((await terms())[1].method.logo_url).toBeNull();
});

test.each([
  [{ TAMARA_ENVIRONMENT: 'sandbox' }, ['tamara_limits', 'tamara_review']],
  [{ TAMARA_MAX_TOTAL: '4000' }, ['tamara_limits']],
  [{ TAMARA_MIN_TOTAL: '0', TAMARA_MAX_TOTAL: '4000' }, []],
])('with %j, going live needs a logo and %j', async (variables, others) => {
  // Nothing here calls Tamara.
  const keyed = await openTestShop({
    TAMARA_API_TOKEN: 'a',
    TAMARA_NOTIFICATION_TOKEN: 'b',
    ...variables,
  });
  const gaps = async () =>
    (await keyed.operator('GET', '/api/operator/going-live')).body.data
      .map(({ id }) => id)
      .filter((id) => /^ta(bby|mara)/.test(id));
  try {
    expect(await gaps()).toContain('tamara_logo');
    await setLogo(keyed, 'tamara', await uploadTo(keyed));
    expect(await gaps()).toEqual(others);
  } finally {
    await keyed.close();
  }
});
