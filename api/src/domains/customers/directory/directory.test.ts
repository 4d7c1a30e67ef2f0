import { ADDRESS, SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { newEmail, PASSWORD, person, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';

let shop, driver, people, variant;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  people = withCustomers(shop);
  await shop.operator('PUT', '/api/operator/settings', SETTINGS);
  variant = await driver.product('A', { stock: 500 });
});
afterAll(() => shop.close());

const CUSTOMERS = '/api/operator/customers';
const pathOf = (key) => `${CUSTOMERS}/${encodeURIComponent(key)}`;
const list = async (query) => (await shop.operator('GET', `${CUSTOMERS}?${query}`)).body;
const search = async (q) => (await list(new URLSearchParams({ q }))).data;
const read = async (key) => (await shop.operator('GET', pathOf(key))).body.data;
const note = (key, text) => shop.operator('POST', `${pathOf(key)}/notes`, { text });
const exported = async ({ call }) =>
  (await call('GET', '/api/me/export')).body.staff_notes.map(({ text }) => text);
const confirm = async (email, token) =>
  people.auth('confirm-email', { token: await people.linkTo(email, '/confirm-email') }, token);

/** An order of 210.00. */
async function buy(customer, changes = {}, token?) {
  shop.advance(1);
  return driver.place(await driver.cartOf([[variant, 2]]), { customer, ...changes }, token);
}

describe('a guest', () => {
  const mariam = {
    first_name: 'Mariam',
    last_name: 'Al Suwaidi',
    email: 'm.suwaidi+shop@example.com',
    phone_number: '055 765 4321',
  };
  const marina = { ...ADDRESS, area: 'Dubai Marina' };

  beforeAll(async () => {
    const refunded = await buy(mariam);
    for (const status of ['packed', 'dispatched', 'delivered'])
      await driver.setStatus(refunded, status);
    await driver.refund(refunded, { amount: 10 });
    await driver.cancel(await buy(mariam));
    await buy({ ...mariam, email: mariam.email.toUpperCase() }, { address: marina });
    await buy(mariam, { delivery_method: 'pickup' });
    await buy(mariam, { payment_provider: 2 });
    await buy(person());
  });

  test('has spent what was placed, less what was refunded or cancelled', async () => {
    expect(await read(mariam.email.toUpperCase())).toMatchObject({
      customer_id: null,
      orders_count: 4,
      spent: { amount: 620 },
      average_order: { amount: 206.67 },
      last_address: marina,
      addresses: [
        { address: marina, orders_count: 1, is_saved: false },
        { address: ADDRESS, orders_count: 2 },
      ],
    });
    const { body } = await shop.operator('GET', `${pathOf(mariam.email)}/orders?per_page=3`);
    expect(body.data.map(({ status }) => status)).toEqual(['placed', 'placed', 'cancelled']);
    expect(body.meta.total).toBe(4);
  });

  test.each([
    'suwaidi MARIAM',
    'm.suwaidi+shop@',
    '055 765 4321',
    '+971557654321',
    '٠٥٥٧٦٥',
    '4321',
  ])('is found by %j', async (typed) => {
    const found = (await search(typed)).filter(({ last_name }) => last_name === 'Al Suwaidi');
    expect(found).toMatchObject([{ email: mariam.email, orders_count: 4 }]);
  });

  test.each(['%', 'AF-', 'mariam khan'])('is not found by %j', async (typed) => {
    expect(await search(typed)).toEqual([]);
  });

  test('comes after later customers, a page at a time', async () => {
    expect(await list('per_page=1&page=2')).toMatchObject({
      data: [{ email: mariam.email }],
      meta: { total: 2 },
    });
    expect(await list('page=9')).toMatchObject({ data: [], meta: { total: 2 } });
  });
});

test('an account has its own orders under any address, and those of a guest with its address', async () => {
  const [email, other] = [newEmail(), newEmail()];
  await buy(person(email));
  const { token, call } = await people.register({ email, first_name: 'Noor' });
  await buy(person(other), {}, token);
  await call('POST', '/api/addresses', { ...ADDRESS, building: 'PALM COURT' });

  const row = { email, first_name: 'Noor', orders_count: 2, customer_id: expect.any(Number) };
  expect(await search(email)).toMatchObject([row]);
  expect(await search(other)).toMatchObject([row]);
  expect(await read(other)).toMatchObject({
    ...row,
    addresses: [{ is_default: true, orders_count: 2 }],
  });
});

test('orders with no e-mail address are grouped by phone', async () => {
  const caller = { ...person(), phone_number: '052 111 2233' };
  await buy(caller);
  await buy(caller);
  await shop.database.run(`update orders set email = '' where email = $1`, [caller.email]);

  expect(await search('052 111 2233')).toMatchObject([
    { key: '+971521112233', email: '', orders_count: 2 },
  ]);
  await note('052 111 2233', 'Calls on Fridays');
  expect((await read('+971521112233')).notes).toHaveLength(1);
});

test('a note has its author and time, and is removed only through its own customer', async () => {
  const [one, another] = [await people.register(), await people.register()];
  const { id } = (await note(one.email, ' Call after 5 ')).body.data;
  expect((await read(one.email)).notes).toEqual([
    { id, text: 'Call after 5', author: 'operator', at: shop.clock.now().toISOString() },
  ]);
  expect((await note(one.email, ' ')).body.errors).toEqual({ text: ['Write the note first'] });
  expect((await note('nobody@example.com', 'Hello')).status).toBe(404);

  const remove = async ({ email }) =>
    (await shop.operator('DELETE', `${pathOf(email)}/notes/${id}`)).status;
  expect([await remove(another), await remove(one), await remove(one)]).toEqual([404, 200, 404]);
});

test("a guest's notes join the account once its mailbox is proved, follow it, and go with it", async () => {
  const [email, next] = [newEmail(), newEmail()];
  await buy(person(email));
  await note(email, 'As a guest');
  const account = await people.register({ email });
  await note(email, 'Before the proof');
  expect(await exported(account)).toEqual([]);

  await confirm(email, account.token);
  await people.auth('change-email', { email: next, current_password: PASSWORD }, account.token);
  await confirm(next, account.token);
  expect(await exported(account)).toEqual(['As a guest', 'Before the proof']);
  expect((await read(next)).notes).toHaveLength(2);

  await account.call('DELETE', '/api/me', { current_password: PASSWORD });
  // Its order is still to be delivered, and so still has the address.
  expect(await search(next)).toEqual([]);
  expect(
    (await shop.database.run(`select from customer_notes where text = 'As a guest'`)).rows,
  ).toEqual([]);
});

test('a short page, which reads only the latest orders, agrees with the whole list', async () => {
  await shop.operator('POST', '/api/operator/staff', { email: 'buys@example.com' });
  for (const email of ['buys@example.com', ...Array.from({ length: 3 }, newEmail)])
    await buy(person(email));
  const whole = await list('per_page=100');

  expect(await list('per_page=1')).toMatchObject({
    data: [whole.data[0]],
    meta: { total: whole.data.length },
  });
});
