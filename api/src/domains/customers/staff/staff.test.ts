import { changePassword } from '@afiya/contracts/account/authentication';
import { openShop } from '../../../shop';
import { SETTINGS } from '../../../testing/shop-driver';
import { newEmail, PASSWORD, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';

let shop, people;

const operator = async (method, path, body?) =>
  (await shop.operator(method, `/api/operator${path}`, body)).body;
async function signInAt(url) {
  const token = new URL(url).searchParams.get('token');
  return (await people.auth('login-with-magic-link', { token })).body.data?.token;
}

const statusFor = async (token) =>
  (await shop.request('GET', '/api/operator/staff', { token })).status;

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  people = withCustomers(shop);
  await operator('PUT', '/settings', SETTINGS);
});
afterAll(() => shop.close());

describe('staff', () => {
  test("the sandbox's link signs a staff member in once, until a start without the sandbox", async () => {
    const [url] = /http\S+\/login\?\S+/.exec(shop.notes.join('\n'))!;
    const token = await signInAt(url);
    expect(await statusFor(token)).toBe(200);
    expect(await signInAt(url)).toBeUndefined();

    const notes: string[] = [];
    const real = await openShop({
      config: { ...shop.config, sandbox: false },
      log: shop.log,
      terminal: { progress() {}, note: (line) => notes.push(line) },
      database: shop.config.databaseUrl ? undefined : { ...shop.database, close: async () => {} },
    });
    await real.close();
    expect(await statusFor(token)).toBe(401);
    expect(notes.join()).toContain('afiya staff add EMAIL');
  });

  test('whoever registered an address without proving it does not become staff with it', async () => {
    const { email, token } = await people.register();
    const { sign_in_url } = await operator('POST', '/staff', { email: ` ${email.toUpperCase()}` });
    expect(await statusFor(token)).toBe(401);
    expect((await people.auth('login', { email, password: PASSWORD })).status).toBe(401);
    expect(await statusFor(await signInAt(sign_in_url))).toBe(200);
  });

  test('staff cannot appoint staff, and a removal holds at once', async () => {
    const email = newEmail();
    const token = await signInAt((await operator('POST', '/staff', { email })).sign_in_url);
    const body = { email: newEmail() };
    expect((await shop.request('POST', '/api/operator/staff', { body, token })).status).toBe(403);
    expect((await operator('GET', '/staff')).data).toContainEqual(
      expect.objectContaining({ email }),
    );

    await operator('DELETE', `/staff/${email}`);
    expect(await statusFor(token)).toBe(403);
    expect((await operator('DELETE', `/staff/${email}`)).message).toBe(
      `${email} is not on the staff`,
    );
  });

  test('a staff password has 12 characters, and a short one does not spend a reset link', async () => {
    const email = newEmail();
    const token = await signInAt((await operator('POST', '/staff', { email })).sign_in_url);
    const twice = (password) => ({ password, confirm_password: password });
    const refusal = { password: ['A staff password needs at least 12 characters'] };
    const changed = await shop.request(changePassword.method, changePassword.path, {
      body: twice('eleven char'),
      token,
    });
    expect(changed.body.errors).toEqual(refusal);

    await people.auth('forgot-password', { email });
    const link = await people.linkTo(email, '/reset-password');
    const reset = (password) => people.auth('reset-password', { token: link, ...twice(password) });
    expect((await reset('eleven char')).body.errors).toEqual(refusal);
    expect((await reset('twelve chars')).status).toBe(200);
  });
});

test("a staff session lapses after 12 hours and for good, and a shopper's does not", async () => {
  const email = newEmail();
  const token = await signInAt((await operator('POST', '/staff', { email })).sign_in_url);
  const shopper = await people.register();
  shop.advance(12 * 60 - 1);
  expect(await statusFor(token)).toBe(200);
  shop.advance(1);
  expect(await statusFor(token)).toBe(401);

  await operator('DELETE', `/staff/${email}`);
  expect(await statusFor(token)).toBe(401);
  expect((await shopper.call('GET', '/api/subscriptions')).status).toBe(200);
});
