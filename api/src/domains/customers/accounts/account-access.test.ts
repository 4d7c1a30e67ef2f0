import { readFile } from 'node:fs/promises';
import { ADDRESS, shopDriver } from '../../../testing/shop-driver';
import { newEmail, PASSWORD, person, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';

// What a browser or a mailbox can hold of an account, and what ends it. The table is the one in the docs.

let shop, driver, auth, register, linkTo, mailTo, variant;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  ({ auth, register, linkTo, mailTo } = withCustomers(shop));
  variant = await driver.product('A', { stock: 500 });
});
afterAll(() => shop.close());

const NEW_PASSWORD = { password: 'a new password', confirm_password: 'a new password' };
const get = (url, token?) => shop.request('GET', url, { token });
const post = (url, body, token?) => shop.request('POST', url, { body, token });
const login = async (email) => (await auth('login', { email, password: PASSWORD })).body.token;
const cartOf = async (token, uuid?) =>
  (await post('/api/cart/add', { uuid, product_variant_id: variant, quantity: 1 }, token)).body;
const mailedToken = async (email) => /&token=([\w-]+)/.exec((await mailTo(email))[0].text)[1];

async function provedCustomer() {
  const { email, token } = await register();
  const link = await linkTo(email, '/confirm-email');
  return { email, token: (await auth('confirm-email', { token: link }, token)).body.data.token };
}

async function moveTo(email, token) {
  await auth('change-email', { email, current_password: PASSWORD }, token);
  return auth('confirm-email', { token: await linkTo(email, '/confirm-email') }, token);
}

/** A customer on two phones. `probes` say whether each thing that the first one holds still works. */
async function furnished() {
  const { email, token } = await provedCustomer();
  const otherPhone = await login(email);
  const customer = { customer: person(email) };

  await withCustomers(shop).askForReviews();
  const delivered = await driver.place(
    await cartOf(token),
    { ...customer, marketing_consent: true },
    token,
  );
  for (const status of ['packed', 'dispatched', 'delivered'])
    await driver.setStatus(delivered, status);
  const guestCart = await cartOf(undefined);
  await driver.place(guestCart, customer);
  const open = await driver.place(await cartOf(token), customer, token);
  const mailed = await mailedToken(email);
  const cart = await cartOf(token);
  await shop.jobs.sweepNow('send-review-requests');
  const rating = await linkTo(email, '/rate');

  await auth('request-magic-link', { email });
  const magic = await linkTo(email, '/login');
  await auth('forgot-password', { email });
  const reset = await linkTo(email, '/reset-password');
  const spare = newEmail();
  await auth('change-email', { email: spare, current_password: PASSWORD }, token);
  const confirmation = await linkTo(spare, '/confirm-email');

  const order = `/api/orders/${open.data.reference_number}`;
  const probes = {
    "This browser's token": () => get('/api/me', token),
    "A cart's uuid, without a token": () => get(`/api/cart/${cart.cart_uuid}`),
    "An ordered cart's uuid, without a token": () => driver.checkout(guestCart, customer),
    "An order's token from checkout": () => get(`${order}?token=${open.order_token}`),
    "An invoice's address": () => get(open.data.documents[0].url),
    "An order's link in an e-mail": () => get(`${order}?token=${mailed}`),
    'A rating link': () => get(`/api/ratings?token=${rating}`),
    'A sign-in link': () => auth('check-link', { token: magic }),
    'A reset link': () => auth('check-link', { token: reset }),
    'A link that confirms an address': () =>
      auth('check-link', { token: confirmation }, otherPhone),
  };
  return { email, token, otherPhone, cart, open, probes };
}

const EVENTS = {
  'Sign-out': ({ token }) => auth('logout', {}, token),
  'Password change': ({ otherPhone }) =>
    auth('change-password', { current_password: PASSWORD, ...NEW_PASSWORD }, otherPhone),
  'Password reset': async ({ email }) => {
    await auth('forgot-password', { email });
    return auth('reset-password', {
      token: await linkTo(email, '/reset-password'),
      ...NEW_PASSWORD,
    });
  },
  'E-mail change': ({ otherPhone }) => moveTo(newEmail(), otherPhone),
  Deletion: ({ otherPhone }) =>
    shop.request('DELETE', '/api/me', { body: { current_password: PASSWORD }, token: otherPhone }),
};

async function tried(probes) {
  const outcomes = {};
  for (const [name, probe] of Object.entries<any>(probes))
    outcomes[name] = (await probe()).status === 200 ? 'Stays' : 'Ends';
  return outcomes;
}

async function documented(event) {
  const page = await readFile(
    new URL('../../../../../docs/contributor/access.md', import.meta.url),
    'utf8',
  );
  const [head, , ...rows] = /^\| What is held[^]*?\n\n/m
    .exec(page)[0]
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()));
  return Object.fromEntries(rows.map((row) => [row[1], row[head.indexOf(event)]]));
}

test.each(Object.keys(EVENTS))('%s ends what the docs say, and nothing else', async (event) => {
  const account = await furnished();
  expect(Object.values(await tried(account.probes))).not.toContain('Ends');
  expect((await EVENTS[event](account)).status).toBe(200);
  expect(await tried(account.probes)).toEqual(await documented(event));
});

test('a phone that was shut out can change nothing, whoever signs in on it', async () => {
  const account = await furnished();
  const { cart, open, otherPhone } = account;
  const uuid = cart.cart_uuid;
  await EVENTS['Password change'](account);

  for (const token of [undefined, account.token, (await register()).token]) {
    const line = { cart: uuid, product_variant_id: variant, quantity: 5 };
    const answers = [
      await shop.request('PUT', '/api/cart/quantity', { body: line, token }),
      await shop.request('DELETE', '/api/cart/remove', { body: line, token }),
      await post('/api/coupon/apply', { cart_uuid: uuid, coupon_code: await driver.code() }, token),
      await post('/api/coupon/remove', { cart_uuid: uuid }, token),
      await post(
        '/api/checkout/payment-options',
        { cart_uuid: uuid, delivery_method: 'pickup' },
        token,
      ),
      await driver.checkout(cart, {}, token),
      await post(
        `/api/orders/${open.data.reference_number}/cancel`,
        { token: open.order_token },
        token,
      ),
    ];
    expect(answers.map(({ status }) => status)).toEqual([404, 404, 422, 404, 404, 404, 404]);
    expect((await cartOf(token, uuid)).cart_uuid).not.toBe(uuid);
  }
  const kept = await get(`/api/cart/${uuid}`, otherPhone);
  expect(kept.body.cart_items).toMatchObject([{ quantity: 1 }]);
  expect((await driver.checkout(cart, {}, otherPhone)).status).toBe(200);
});

test("an open order's mail and tracking follow the account to its new address", async () => {
  const { email, token } = await provedCustomer();
  const own = await driver.place(await cartOf(token), { customer: person(email) }, token);
  const gift = await driver.place(await cartOf(token), { customer: person() }, token);
  const next = newEmail();
  await moveTo(next, token);
  const { length } = await mailTo(email);

  for (const status of ['packed', 'dispatched']) await driver.setStatus(own, status);
  const { reference_number } = own.data;
  expect(await mailTo(email)).toHaveLength(length);
  expect(
    (await get(`/api/orders/${reference_number}?token=${await mailedToken(next)}`)).status,
  ).toBe(200);
  const track = async (contact) =>
    (await post('/api/orders/track', { reference_number, contact })).status;
  expect([await track(next), await track(email)]).toEqual([200, 404]);
  expect((await driver.reread(gift)).customer.email).toBe(gift.data.customer.email);
});

describe('a stock alert', () => {
  async function waiting({ email, token }) {
    const id = await driver.product('B', { stock: 0 });
    await post('/api/stock-alerts', { email, product_variant_id: id }, token);
    return id;
  }
  async function toldOfRestock(id, ...mailboxes) {
    await driver.patch(id, { stock: 5 });
    await shop.jobs.sweepNow();
    const letters = await Promise.all(mailboxes.map(mailTo));
    return letters.map((all) => all.some(({ subject }) => subject.includes('back in stock')));
  }

  test.each([
    ['asked for before the address was confirmed', false],
    ['asked for before the address changed', true],
  ])('%s is exported, and deleted with the account', async (_, moves) => {
    const { email, token } = await register();
    const id = await waiting({ email, token });
    const next = newEmail();
    if (moves) await moveTo(next, token);
    expect((await get('/api/me/export', token)).body.stock_alerts).toMatchObject([
      { product_variant_id: id },
    ]);
    await EVENTS.Deletion({ otherPhone: token });
    expect(await toldOfRestock(id, email, next)).toEqual([false, false]);
  });

  test('goes to the new address, even if a guest asked for it under the proved old one', async () => {
    const { email, token } = await provedCustomer();
    const id = await waiting({ email, token: undefined });
    const next = newEmail();
    await moveTo(next, token);
    expect(await toldOfRestock(id, email, next)).toEqual([false, true]);
  });
});

test('making an address the default keeps an edit made on another device', async () => {
  const { call } = await register();
  const [{ id }] = (await call('POST', '/api/addresses', ADDRESS)).body.data;
  await call('POST', '/api/addresses', { ...ADDRESS, building: 'Tower 2', is_default: true });
  await call('PUT', `/api/addresses/${id}`, { ...ADDRESS, building: 'Edited' });
  expect((await call('POST', `/api/addresses/${id}/default`)).body.data).toMatchObject([
    { id, building: 'Edited', is_default: true },
    { building: 'Tower 2', is_default: false },
  ]);
});

describe('what cannot work is refused at once', () => {
  test('a change to an address that is taken sends no link', async () => {
    const [{ token }, { email }] = [await register(), await register()];
    const { length } = await mailTo(email);
    const answer = await auth('change-email', { email, current_password: PASSWORD }, token);
    expect(answer.body).toMatchObject({
      code: 'email_taken',
      errors: { email: [expect.any(String)] },
    });
    expect(await mailTo(email)).toHaveLength(length);
  });

  test('checking a link spends nothing, and gives the refusal that spending it would', async () => {
    const { email, token } = await register();
    const next = newEmail();
    await auth('change-email', { email: next, current_password: PASSWORD }, token);
    const move = { token: await linkTo(next, '/confirm-email') };
    expect((await auth('check-link', move)).body.code).toBe('sign_in_first');
    expect((await auth('check-link', move, token)).body).toEqual({
      purpose: 'new_email',
      clears_password: false,
    });

    await auth('forgot-password', { email });
    const reset = { token: await linkTo(email, '/reset-password') };
    expect((await auth('check-link', reset)).body).toEqual({
      purpose: 'reset',
      clears_password: true,
    });
    expect((await auth('reset-password', { ...reset, ...NEW_PASSWORD })).status).toBe(200);
    expect((await auth('check-link', reset)).body.code).toBe('invalid_link');
  });
});
