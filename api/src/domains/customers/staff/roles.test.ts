import { shopDriver } from '../../../testing/shop-driver';
import { newStaffToken } from '../../../testing/staff-token';
import { newEmail, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';

let shop, people, driver, variant;
const STAFF = '/api/operator/staff';

async function member(role) {
  const email = newEmail();
  const token = await newStaffToken(shop, email, role);
  return { email, call: (method, url, body?) => shop.request(method, url, { body, token }) };
}
const buy = async () => driver.place(await driver.cartOf([[variant, 2]]));

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  people = withCustomers(shop);
  driver = shopDriver(shop);
  variant = await driver.product('A');
});
afterAll(() => shop.close());

describe('owners', () => {
  let owner;

  test('the last one cannot be removed, demoted or delete their account', async () => {
    owner = await member('owner');
    const answers = [
      await owner.call('DELETE', `${STAFF}/${owner.email}`),
      await owner.call('PATCH', `${STAFF}/${owner.email}`, { role: 'manager' }),
      await owner.call('POST', STAFF, { email: owner.email, role: 'packer' }),
      await owner.call('DELETE', '/api/me', {}),
      await shop.operator('DELETE', `${STAFF}/${owner.email}`),
    ];
    expect(answers.map(({ body }) => body.code)).toEqual(Array(5).fill('last_owner'));
  });

  test.each([
    ['remove each other', (me, other) => me.call('DELETE', `${STAFF}/${other.email}`)],
    ['step down', (me) => me.call('PATCH', `${STAFF}/${me.email}`, { role: 'packer' })],
    ['delete their accounts', (me) => me.call('DELETE', '/api/me', {})],
  ])('when two %s at once, one stays', async (_, act) => {
    const pair = [owner, await member('owner')];
    const answers = await Promise.all([act(pair[0], pair[1]), act(pair[1], pair[0])]);
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
    const { data } = (await shop.operator('GET', STAFF)).body;
    const left = pair.filter(({ email }) =>
      data.some((each) => each.email === email && each.role === 'owner'),
    );
    expect(left).toHaveLength(1);
    [owner] = left;
  });

  test('a member keeps their role when invited again, and a change holds at once', async () => {
    const packer = await member('packer');
    const invite = async () => (await owner.call('POST', STAFF, { email: packer.email })).body;
    expect((await invite()).role).toBe('packer');
    expect((await packer.call('GET', '/api/operator/sales')).status).toBe(403);

    await owner.call('PATCH', `${STAFF}/${packer.email}`, { role: 'owner' });
    expect((await packer.call('GET', '/api/operator/sales')).status).toBe(200);
    expect((await packer.call('GET', '/api/session')).body.customer.role).toBe('owner');

    await owner.call('DELETE', `${STAFF}/${packer.email}`);
    expect((await invite()).role).toBe('manager');
  });

  test("an owner is given the link for a new address, but not into somebody's account", async () => {
    const linkFor = async ({ email }) =>
      (await owner.call('POST', STAFF, { email })).body.sign_in_url;
    expect(await linkFor({ email: newEmail() })).toContain('token=');
    expect(await linkFor(await member('manager'))).toMatch(/\/admin$/);
    expect(await linkFor(await people.register())).toMatch(/\/admin$/);
  });
});

test("a packer's Today has the orders, and no sales or shopper's link to cancel with", async () => {
  const [packer, manager] = [await member('packer'), await member('manager')];
  await buy();
  const todayOf = async ({ call }) => (await call('GET', '/api/operator/today')).body;
  expect(await todayOf(manager)).toMatchObject({ to_send: { total: 1 }, sales: { invoices: 1 } });
  expect(await todayOf(packer)).toMatchObject({
    to_send: { total: 1 },
    sales: { invoices: 0, total: { amount: 0 }, days: [] },
  });
  expect(JSON.stringify(await todayOf(manager))).toContain('token=');
  expect(JSON.stringify(await todayOf(packer))).not.toContain('token=');
});

describe('a new order', () => {
  test('is e-mailed to members who have joined and want it', async () => {
    const [keen, quiet, gone] = [
      await member('packer'),
      await member('packer'),
      await member('packer'),
    ];
    const invited = (await shop.operator('POST', STAFF, { email: newEmail() })).body;
    await quiet.call('PATCH', '/api/staff/me', { order_emails: false });
    await shop.operator('DELETE', `${STAFF}/${gone.email}`);
    const reference = (await buy()).data.reference_number;

    const noticesTo = async ({ email }) =>
      (await people.mailTo(email)).filter(({ subject }) => subject.includes(reference));
    expect(await noticesTo(keen)).toMatchObject([
      { text: expect.stringContaining(`/admin/orders/${reference}`) },
    ]);
    for (const other of [quiet, gone, invited]) expect(await noticesTo(other)).toEqual([]);
  });

  test('is counted for an open tab until it is packed', async () => {
    const packer = await member('packer');
    const ask = async (query = '') =>
      (await packer.call('GET', `/api/operator/new-orders${query}`)).body.data;
    const { now, count } = await ask();
    expect(count).toBe(0);
    shop.advance(1);
    const order = await buy();
    expect(await ask(`?since=${now}`)).toMatchObject({ count: 1, latest_at: expect.any(String) });
    await driver.setStatus(order, 'packed');
    expect(await ask(`?since=${now}`)).toMatchObject({ count: 0, latest_at: null });
  });
});
