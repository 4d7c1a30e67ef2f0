import { ADDRESS, shopDriver } from '../../../testing/shop-driver';
import {
  newEmail,
  PASSWORD,
  person,
  registration,
  withCustomers,
} from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';
import { customers, links, sessions } from './account-tables';

let shop, driver, auth, register, linkTo, mailTo;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  ({ auth, register, linkTo, mailTo } = withCustomers(shop));
});
afterAll(() => shop.close());

const NEW_PASSWORD = { password: 'a new password', confirm_password: 'a new password' };
const me = (token) => shop.request('GET', '/api/me', { token });
const login = (email, password = PASSWORD) => auth('login', { email, password });
const guestOrder = async (email) =>
  driver.place(await driver.cartOf([[await driver.product('A'), 1]]), {
    customer: person(email),
  });

async function magicLink(email, browser_key?) {
  await auth('request-magic-link', { email, browser_key });
  return linkTo(email, '/login');
}

describe('passwords', () => {
  test('a customer registers, signs in however the address is typed, and signs out', async () => {
    const { email, token } = await register({
      phone_number: '+971 (0)50 123 4567',
      is_staff: true,
    });
    expect((await me(token)).body).toMatchObject({
      customer: { email, phone_number: '+971501234567', language: 'en', is_staff: false },
      orders: [],
      addresses: [],
    });
    const second = (await login(` ${email.toUpperCase()} `)).body.token;
    await auth('logout', {}, token);
    expect([(await me(token)).status, (await me(second)).status]).toEqual([401, 200]);
  });

  test('no password, token or link is stored as it is', async () => {
    const { email, token } = await register();
    const stored = JSON.stringify(
      await Promise.all([customers, sessions, links].map((table) => shop.db.select().from(table))),
    );
    expect(stored).toContain('$argon2id$');
    for (const secret of [PASSWORD, token, await linkTo(email, '/confirm-email')])
      expect(stored).not.toContain(secret);
  });

  test.each([
    [{ confirm_password: 'another one' }, 'confirm_password', 'Passwords do not match'],
    [{ phone_number: '0511234567' }, 'phone_number', 'Please enter a valid phone number'],
    [{ country_code: '+999' }, 'phone_number', 'Please enter a valid phone number'],
    [
      { password: 'short', confirm_password: 'short' },
      'password',
      'A password has 8 to 200 characters',
    ],
    [
      { password: 'x'.repeat(201), confirm_password: 'x'.repeat(201) },
      'password',
      'A password has 8 to 200 characters',
    ],
    [{ email: 'a@example.com\nbcc: b@example.com' }, 'email', 'Please enter a valid email address'],
  ])('registration refuses %j', async (changes, field, message) => {
    expect(await auth('register', registration(changes))).toMatchObject({
      status: 422,
      body: { message, errors: { [field]: [message] } },
    });
  });

  test.each([
    ['POST', '/api/authentication/register'],
    ['PUT', '/api/authentication/customer-update'],
    ['POST', '/api/contact'],
  ])('%s %s names a wrong phone number together with other mistakes', async (method, url) => {
    const { call } = await register();
    const { body } = await call(method, url, {
      ...registration({ email: 'nobody', phone_number: '123' }),
      name: 'Test',
      subject: '',
      message: 'Hello',
    });
    expect(body.errors).toMatchObject({
      email: ['Please enter a valid email address'],
      phone_number: ['Please enter a valid phone number'],
    });
  });

  test('after a reset the new password works at once, however many wrong ones came before', async () => {
    const { email } = await register();
    await Promise.all(Array.from({ length: 10 }, () => login(email, 'forgotten')));
    expect((await login(email)).status).toBe(429);
    await auth('forgot-password', { email });
    await auth('reset-password', {
      token: await linkTo(email, '/reset-password'),
      ...NEW_PASSWORD,
    });
    expect((await login(email, NEW_PASSWORD.password)).status).toBe(200);
  });

  test('the country code applies only to a number without its own', async () => {
    for (const [phone_number, stored] of [
      ['050 123 4567', '+966501234567'],
      ['00971501234567', '+971501234567'],
    ]) {
      const { token } = await register({ country_code: '+966', phone_number });
      expect((await me(token)).body.customer.phone_number).toBe(stored);
    }
  });

  test('one address makes one account, even when it is sent twice at once', async () => {
    const body = registration();
    const answers = await Promise.all([
      auth('register', body),
      auth('register', { ...body, email: body.email.toUpperCase() }),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);
  });

  test('a wrong password and an unknown address get the same answer', async () => {
    const { email } = await register();
    const [wrong, unknown] = [await login(email, 'not the password'), await login(newEmail())];
    expect([wrong.status, wrong.body]).toEqual([401, unknown.body]);
  });

  test('a change of password needs the old one, and signs other devices out', async () => {
    const { email, token } = await register();
    const other = (await login(email)).body.token;
    for (const current_password of [undefined, 'a guess']) {
      expect(
        (await auth('change-password', { current_password, ...NEW_PASSWORD }, token)).status,
      ).toBe(422);
    }
    await auth('change-password', { current_password: PASSWORD, ...NEW_PASSWORD }, token);
    expect([
      (await me(token)).status,
      (await me(other)).status,
      (await login(email)).status,
    ]).toEqual([200, 401, 401]);
    expect((await login(email, NEW_PASSWORD.password)).status).toBe(200);
  });
});

describe('links', () => {
  test.each(['request-magic-link', 'forgot-password'])(
    '%s does not tell whether an account exists',
    async (action) => {
      const [{ email }, stranger] = [await register(), newEmail()];
      const [known, unknown] = [
        await auth(action, { email }),
        await auth(action, { email: stranger }),
      ];
      expect([known.status, known.body]).toEqual([200, unknown.body]);
      expect(await mailTo(stranger)).toEqual([]);
    },
  );

  test('a magic link works once, and not by itself in another browser', async () => {
    const { email } = await register();
    const token = await magicLink(email, 'mine');
    expect((await auth('login-with-magic-link', { token, browser_key: 'theirs' })).status).toBe(
      409,
    );
    expect((await auth('reset-password', { token, ...NEW_PASSWORD })).status).toBe(422);
    const answers = await Promise.all(
      [1, 2, 3].map(() => auth('login-with-magic-link', { token, browser_key: 'mine' })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 422, 422]);
  });

  test.each([
    ['request-magic-link', '/login', 'login-with-magic-link', 15],
    ['forgot-password', '/reset-password', 'reset-password', 60],
  ])('the link of %s lapses on time', async (ask, path, action, minutes) => {
    for (const [age, status] of [
      [minutes - 0.1, 200],
      [minutes, 422],
    ]) {
      const { email } = await register();
      await auth(ask, { email });
      const token = await linkTo(email, path);
      shop.advance(age);
      expect((await auth(action, { token, ...NEW_PASSWORD })).status).toBe(status);
    }
  });

  test('an account whose password was cleared by a link sets one without the old', async () => {
    const { email } = await register();
    const { token } = (await auth('login-with-magic-link', { token: await magicLink(email) })).body
      .data;
    const hasPassword = async () => (await me(token)).body.customer.has_password;
    expect(await hasPassword()).toBe(false);
    await auth('change-password', NEW_PASSWORD, token);
    expect(await hasPassword()).toBe(true);
  });

  test('a reset revokes every token and link, and works once', async () => {
    const { email, token } = await register();
    await auth('confirm-email', { token: await linkTo(email, '/confirm-email') }, token);
    const spare = await magicLink(email);
    await auth('forgot-password', { email });
    const body = { token: await linkTo(email, '/reset-password'), ...NEW_PASSWORD };
    expect((await auth('reset-password', body)).body.message).toBe('Password reset successfully');
    const after = [
      await me(token),
      await login(email),
      await auth('login-with-magic-link', { token: spare }),
      await auth('reset-password', body),
      await login(email, NEW_PASSWORD.password),
    ];
    expect(after.map(({ status }) => status)).toEqual([401, 401, 422, 422, 200]);
  });
});

describe('proof of the mailbox', () => {
  test("somebody who registers a guest's address sees nothing, and is shut out by its owner", async () => {
    const email = newEmail();
    const order = await guestOrder(email);
    const squatter = await register({ email });
    const elsewhere = newEmail();
    await auth('change-email', { email: elsewhere, current_password: PASSWORD }, squatter.token);
    expect((await me(squatter.token)).body).toMatchObject({ orders: [], addresses: [] });

    const { data } = (await auth('login-with-magic-link', { token: await magicLink(email) })).body;
    expect(data.needs_password).toBe(true);
    expect((await me(data.token)).body.orders).toMatchObject([
      { reference_number: order.data.reference_number },
    ]);
    const after = [
      await me(squatter.token),
      await login(email),
      await auth('confirm-email', { token: await linkTo(elsewhere, '/confirm-email') }),
    ];
    expect(after.map(({ status }) => status)).toEqual([401, 401, 422]);
    expect((await auth('change-password', NEW_PASSWORD, data.token)).status).toBe(200);
  });

  test("a proof from the account's own browser keeps the password, as later links do", async () => {
    const { email, token } = await register();
    await guestOrder(email);
    await auth('confirm-email', { token: await linkTo(email, '/confirm-email') }, token);
    await auth('login-with-magic-link', { token: await magicLink(email) });
    await guestOrder(email);
    expect((await login(email)).status).toBe(200);
    expect((await me(token)).body.orders).toHaveLength(2);
  });

  test("a new address takes over only from the account's own browser", async () => {
    const { email, token } = await register();
    await auth('confirm-email', { token: await linkTo(email, '/confirm-email') }, token);
    const [next, oldLink] = [newEmail(), await magicLink(email)];
    await guestOrder(next);
    await auth('change-email', { email: next, current_password: PASSWORD }, token);
    const link = { token: await linkTo(next, '/confirm-email') };
    expect((await auth('confirm-email', link)).status).toBe(403);
    expect((await me(token)).body).toMatchObject({ customer: { email }, orders: [] });

    await auth('confirm-email', link, token);
    expect((await me(token)).body).toMatchObject({ customer: { email: next }, orders: [{}] });
    expect((await mailTo(email))[0].subject).toBe('Your email address was changed');
    expect((await auth('login-with-magic-link', { token: oldLink })).status).toBe(422);
  });
});

describe('the account', () => {
  test('an update changes what it names, and never the e-mail address', async () => {
    const { email, call } = await register();
    const update = (body) => call('PUT', '/api/authentication/customer-update', body);
    expect((await update({ first_name: 'مريم', language: 'ar', email })).body).toMatchObject({
      message: 'Profile updated successfully',
      customer: { first_name: 'مريم', last_name: 'Customer', language: 'ar' },
    });
    expect(
      [
        await update({}),
        await update({ email: newEmail() }),
        await update({ phone_number: '' }),
      ].map(({ status }) => status),
    ).toEqual([200, 422, 422]);
  });

  test('an address that is saved again takes a new landmark, and loses none', async () => {
    const { call } = await register();
    for (const nearest_landmark of ['The park', 'The metro', undefined])
      await call('POST', '/api/addresses', { ...ADDRESS, nearest_landmark });
    expect((await call('GET', '/api/me')).body.addresses).toMatchObject([
      { nearest_landmark: 'The metro' },
    ]);
  });

  test('the address book always has one default, and no address twice', async () => {
    const { call } = await register();
    const book = async (...request) =>
      (await call(...request)).body.data.map((a) => a.building + (a.is_default ? '*' : ''));
    const at = (building, is_default?) => ({ ...ADDRESS, building, is_default });
    expect(await book('POST', '/api/addresses', at('Home'))).toEqual(['Home*']);
    expect(await book('POST', '/api/addresses', at('Work'))).toEqual(['Home*', 'Work']);
    expect(await book('POST', '/api/addresses', at('work', true))).toEqual(['Work*', 'Home']);
    const [work, home] = (await call('GET', '/api/me')).body.addresses;
    expect(await book('PUT', `/api/addresses/${home.id}`, at('Villa'))).toEqual(['Work*', 'Villa']);
    expect(await book('DELETE', `/api/addresses/${work.id}`)).toEqual(['Villa*']);
    expect((await call('DELETE', '/api/addresses/99999999999')).status).toBe(422);
  });
});
