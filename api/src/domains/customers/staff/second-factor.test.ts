import { URI } from 'otpauth';
import { newStaffToken } from '../../../testing/staff-token';
import { newEmail, PASSWORD, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';

let shop, people;
const FACTOR = '/api/staff/second-factor';
const twice = { password: PASSWORD, confirm_password: PASSWORD };

const call = (token, method, url, body?) => shop.request(method, url, { body, token });
const verify = (token, code) => call(token, 'POST', `${FACTOR}/verify`, { code });
const signIn = async ({ email }) =>
  (await people.auth('login', { email, password: PASSWORD })).body.token;
const spend = async (action, token, more = {}, bearer?) =>
  (await people.auth(action, { token, ...more }, bearer)).body.data.token;

/** `open`, or the code of the refusal. */
const standing = async (token) =>
  (await call(token, 'GET', '/api/operator/orders')).body.code ?? 'open';

async function enrol(token, proof: object = { current_password: PASSWORD }) {
  const app = URI.parse((await call(token, 'POST', FACTOR, proof)).body.data.uri);
  function nextCode() {
    shop.advance(1);
    return app.generate({ timestamp: shop.clock.now().getTime() });
  }
  const { body } = await call(token, 'POST', `${FACTOR}/confirm`, { code: nextCode() });
  return { nextCode, recovery: body.data.recovery_codes };
}

async function member(role?) {
  const email = newEmail();
  const token = await newStaffToken(shop, email, role);
  await people.auth('change-password', twice, token);
  return { email, token };
}

async function protectedMember(role?) {
  const joined = await member(role);
  return { ...joined, ...(await enrol(joined.token)) };
}

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  people = withCustomers(shop);
});
afterAll(() => shop.close());

test('setting up takes the password and a right code, and then other sessions owe one', async () => {
  const me = await member();
  const elsewhere = await signIn(me);
  expect((await call(me.token, 'POST', FACTOR, {})).body.errors).toHaveProperty('current_password');
  await call(me.token, 'POST', FACTOR, { current_password: PASSWORD });
  expect((await call(me.token, 'POST', `${FACTOR}/confirm`, { code: '12345' })).body.code).toBe(
    'wrong_code',
  );
  expect(await standing(elsewhere)).toBe('open');

  expect(new Set((await enrol(me.token)).recovery).size).toBe(10);
  expect([await standing(me.token), await standing(elsewhere)]).toEqual([
    'open',
    'second_factor_due',
  ]);
});

test.each<[string, (me) => Promise<string>]>([
  ['a password', signIn],
  [
    'a magic link',
    async ({ email }) => {
      await people.auth('request-magic-link', { email });
      return spend('login-with-magic-link', await people.linkTo(email, '/login'));
    },
  ],
  [
    'a reset link',
    async ({ email }) => {
      await people.auth('forgot-password', { email });
      return spend('reset-password', await people.linkTo(email, '/reset-password'), twice);
    },
  ],
  [
    'a confirmation link',
    async ({ token }) => {
      const email = newEmail();
      await people.auth('change-email', { email, current_password: PASSWORD }, token);
      return spend('confirm-email', await people.linkTo(email, '/confirm-email'), {}, token);
    },
  ],
  ['an invitation', ({ email }) => newStaffToken(shop, email)],
])('signing in with %s gives no staff rights until the code', async (_, enter) => {
  const me = await protectedMember();
  const token = await enter(me);
  expect(await standing(token)).toBe('second_factor_due');
  expect((await call(token, 'GET', '/api/session')).body.customer.second_factor_due).toBe('code');
  await verify(token, me.nextCode());
  expect(await standing(token)).toBe('open');
});

test('a session that owes its code can change nothing that guards the account', async () => {
  const me = await protectedMember('owner');
  const [email, code] = [newEmail(), me.recovery[0]];
  const proof = { current_password: PASSWORD };
  await people.auth('change-email', { email, ...proof }, me.token);
  const token = await signIn(me);
  const answers = [
    await people.auth('change-password', { ...twice, ...proof }, token),
    await people.auth('change-email', { email: newEmail(), ...proof }, token),
    await people.auth(
      'confirm-email',
      { token: await people.linkTo(email, '/confirm-email') },
      token,
    ),
    await call(token, 'DELETE', '/api/me', proof),
    await call(token, 'DELETE', FACTOR, { code }),
    await call(token, 'POST', FACTOR, proof),
    await call(token, 'POST', `${FACTOR}/confirm`, { code }),
    await call(token, 'POST', `${FACTOR}/recovery-codes`, { code }),
    await call(token, 'DELETE', `/api/operator/staff/${me.email}/second-factor`),
  ];
  expect(answers.map(({ body }) => body.code)).toEqual(answers.map(() => 'second_factor_due'));
});

test('a code and a recovery code each work once, also when sent twice at once', async () => {
  const me = await protectedMember();
  for (const code of [me.nextCode().replace(/^.../, '$& '), me.recovery[0].toLowerCase()]) {
    const tokens = [await signIn(me), await signIn(me)];
    const answers = await Promise.all(tokens.map((token) => verify(token, code)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);
  }
  expect((await people.mailTo(me.email))[0].subject).toBe('One of your recovery codes was used');
});

test('five wrong codes stop even a right one, in any session, for 15 minutes', async () => {
  const me = await protectedMember();
  const token = await signIn(me);
  for (let guess = 0; guess < 5; guess += 1) await verify(token, 'a guess');
  expect((await verify(await signIn(me), me.nextCode())).status).toBe(429);
  shop.advance(15);
  expect((await verify(token, me.nextCode())).status).toBe(200);
});

test('new recovery codes and a new phone end the old ones, and turning off ends other sessions', async () => {
  const me = await protectedMember();
  const waiting = await signIn(me);
  const renewed = await call(me.token, 'POST', `${FACTOR}/recovery-codes`, { code: me.nextCode() });
  expect((await verify(waiting, me.recovery[1])).status).toBe(422);

  const phone = await enrol(me.token, { code: renewed.body.data.recovery_codes[0] });
  expect((await verify(waiting, me.nextCode())).status).toBe(422);

  await call(me.token, 'DELETE', FACTOR, { code: phone.nextCode() });
  expect([await standing(waiting), await standing(await signIn(me))]).toEqual([
    'unauthenticated',
    'open',
  ]);
});

test("an owner resets a colleague's factor, which signs them out, but not their own", async () => {
  const [owner, packer] = [await protectedMember('owner'), await protectedMember('packer')];
  const reset = ({ email }) =>
    call(owner.token, 'DELETE', `/api/operator/staff/${email}/second-factor`);
  expect((await reset(owner)).body.code).toBe('own_factor');
  expect((await reset(packer)).body.has_second_factor).toBe(false);
  expect([await standing(packer.token), await standing(await signIn(packer))]).toEqual([
    'unauthenticated',
    'open',
  ]);
});

test('once an owner requires it, staff without one can only set it up, and nobody can turn it off', async () => {
  const [owner, packer] = [await member('owner'), await member('packer')];
  const demand = () =>
    call(owner.token, 'PUT', '/api/operator/staff-policy', { requires_second_factor: true });
  expect((await demand()).body.code).toBe('no_second_factor');
  await enrol(owner.token);
  await demand();

  expect(await standing(packer.token)).toBe('second_factor_due');
  const { nextCode } = await enrol(packer.token);
  expect(await standing(packer.token)).toBe('open');
  expect((await call(packer.token, 'DELETE', FACTOR, { code: nextCode() })).body.code).toBe(
    'second_factor_required',
  );
  const shopper = await people.register();
  expect((await shopper.call('GET', '/api/session')).body.customer).not.toHaveProperty(
    'second_factor_due',
  );
});
