import { shopDriver } from '../../../testing/shop-driver';
import { newEmail, PASSWORD, person, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';
import { importConsents } from '../imported/import-consents';

let shop, at, auth, register, linkTo, mailTo, variant, published;
const set = (body) => shop.operator('PUT', '/api/operator/settings', body);
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  ({ auth, register, linkTo, mailTo } = withCustomers(shop));
  await set({ languages: 'en,ar', cod_max_total: 500_000 });
  variant = await at.product('B', { stock: 500 });
  shop.publisher.recordWith(async (_, type, describe) => {
    if (type === 'consent.changed') published.push(...(await describe()));
  });
});
beforeEach(() => void (published = []));
afterAll(() => shop.close());

const LIST = '/api/operator/mailing-list';
const post = (url, body?, token?) => shop.request('POST', url, { body, token });
const follow = (token) => post('/api/marketing/link', { token });
const buy = async (email, more = {}) =>
  at.place(await at.cartOf([[variant, 1]]), {
    customer: person(email),
    marketing_consent: true,
    ...more,
  });
const sheet = async (view = 'subscribed') =>
  (await shop.operator('GET', `${LIST}/export?view=${view}`)).body;

async function recordOf(email) {
  const [contact] = (await shop.operator('GET', `${LIST}?q=${encodeURIComponent(email)}`)).body
    .data;
  return contact && (await shop.operator('GET', `${LIST}/${contact.id}`)).body.data;
}

async function oneClickOf(email) {
  const row = (await sheet()).split('\r\n').find((line) => line.includes(email));
  return /\/api\/marketing\/unsubscribe[^,]+/.exec(row)[0];
}
const unsubscribe = async (email) => post(await oneClickOf(email));

async function confirmed(changes) {
  const customer = await register(changes);
  await auth(
    'confirm-email',
    { token: await linkTo(customer.email, '/confirm-email') },
    customer.token,
  );
  return customer;
}

describe('consent', () => {
  test('a sign-up counts once it is confirmed, with the words and language that were shown', async () => {
    const email = newEmail();
    const signUp = () => post('/api/marketing/sign-up?locale=ar', { email });
    const first = await signUp();
    const token = await linkTo(email, '/ar/newsletter');
    await shop.request('GET', `/api/marketing/link?token=${token}`);
    expect(await recordOf(email)).toBeUndefined();

    await Promise.all([follow(token), follow(token)]);
    const settings = (await shop.request('GET', '/api/settings?locale=ar')).body.data;
    const wording = settings.find(({ key }) => key === 'consent_wording').value;
    expect(wording).toMatch(/\p{Script=Arabic}/u);
    const { id, history } = await recordOf(email);
    expect(history).toEqual([
      {
        action: 'agreed',
        source: 'footer',
        wording,
        language: 'ar',
        email,
        confirmed: true,
        at: shop.clock.now().toISOString(),
      },
    ]);
    expect(published).toEqual([{ contact_id: id, status: 'subscribed', source: 'footer' }]);

    expect((await signUp()).body).toEqual(first.body);
    await signUp();
    expect(
      (await post('/api/marketing/sign-up', { email: email.replace('@', '+x@') })).status,
    ).toBe(429);
  });

  test('one click unsubscribes, and fetching its address does not', async () => {
    const email = newEmail();
    await buy(email, { marketing_consent: undefined });
    expect(await recordOf(email)).toBeUndefined();
    await buy(email);
    const url = await oneClickOf(email);
    expect((await shop.request('GET', url)).headers.location).toMatch(/^\/newsletter\?token=/);
    expect((await recordOf(email)).subscribed).toBe(true);

    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    for (let tries = 0; tries < 2; tries++)
      expect(
        (await shop.request('POST', url, { body: 'List-Unsubscribe=One-Click', headers })).status,
      ).toBe(200);
    expect((await recordOf(email)).history).toMatchObject([
      { action: 'withdrew', source: 'one_click' },
      { action: 'agreed', source: 'checkout', confirmed: false },
    ]);
    expect(published.map(({ status }) => status)).toEqual(['subscribed', 'unsubscribed']);
    expect([await sheet(), await sheet('unsubscribed')].map((csv) => csv.includes(email))).toEqual([
      false,
      true,
    ]);
  });

  test('only the mailbox itself can come back, under any spelling', async () => {
    const email = newEmail();
    const alias = email.replace('@', '+shop@');
    await post('/api/marketing/sign-up', { email });
    const oldLink = await linkTo(email, '/newsletter');
    await follow(oldLink);
    await unsubscribe(email);

    expect((await follow(oldLink)).body.code).toBe('invalid_link');
    await buy(email);
    await buy(alias);
    const stranger = await register({ email, marketing_consent: true });
    await stranger.call('PUT', '/api/me/marketing', { subscribed: true });
    expect(await sheet()).not.toContain(email.split('@')[0]);
    expect(
      (await mailTo(email)).filter(({ subject }) => subject.includes('want our')),
    ).toHaveLength(2);

    await follow(await linkTo(email, '/newsletter'));
    expect(await recordOf(email)).toMatchObject({ subscribed: true, source: 'checkout' });
  });

  test("an unconfirmed account neither learns nor erases its address's consent", async () => {
    const email = newEmail();
    await buy(email);
    const stranger = await register({ email });
    expect((await stranger.call('GET', '/api/me/marketing')).body.data.subscribed).toBe(false);
    expect((await stranger.call('GET', '/api/me/export')).body.marketing.consents).toEqual([]);
    await stranger.call('PUT', '/api/me/marketing', { subscribed: false });
    expect((await stranger.call('DELETE', '/api/me', { current_password: PASSWORD })).status).toBe(
      200,
    );
    expect((await recordOf(email)).subscribed).toBe(true);
  });

  test('it follows an account to a new address, into its export, and out with its deletion', async () => {
    const customer = await confirmed({ marketing_consent: true });
    for (const subscribed of [false, true])
      await customer.call('PUT', '/api/me/marketing', { subscribed });
    const oldLink = await oneClickOf(customer.email);
    const email = newEmail();
    await auth('change-email', { email, current_password: PASSWORD }, customer.token);
    await auth('confirm-email', { token: await linkTo(email, '/confirm-email') }, customer.token);
    expect(await recordOf(customer.email)).toBeUndefined();
    expect((await post(oldLink)).status).toBe(422);
    expect((await recordOf(email)).subscribed).toBe(true);
    expect((await customer.call('GET', '/api/me/export')).body.marketing.consents).toMatchObject([
      { action: 'agreed', source: 'registration' },
      { action: 'withdrew', source: 'account' },
      { action: 'agreed', source: 'account' },
    ]);

    await customer.call('DELETE', '/api/me', { current_password: PASSWORD });
    expect(await recordOf(email)).toBeUndefined();
    expect(published.slice(-2)).toMatchObject([{ source: 'email_change' }, { status: 'deleted' }]);
  });

  test('an import keeps its source, adds once, and overrules no withdrawal', async () => {
    const email = `=${newEmail()}`;
    const bring = () =>
      importConsents(shop.db, [{ email, acceptsMarketing: true }], shop.clock.now());
    await bring();
    await bring();
    expect(await sheet()).toContain(
      `'${email},subscribed,en,${shop.clock.now().toISOString()},Shopify`,
    );
    await shop.operator('POST', `${LIST}/${(await recordOf(email)).id}/unsubscribe`);
    await bring();
    expect((await recordOf(email)).history.map(({ source }) => source)).toEqual([
      'staff',
      'Shopify',
    ]);
  });
});

describe('the reminder of a checkout', () => {
  async function start(email, { ticked = true, cart = undefined, token = undefined } = {}) {
    const { cart_uuid } = cart ?? (await at.cartOf([[variant, 2]]));
    const body = { cart_uuid, email, marketing_consent: ticked };
    expect((await shop.request('PUT', '/api/checkout/contact', { body, token })).status).toBe(200);
    return { cart_uuid };
  }
  async function remindersAfter(hours, email) {
    shop.advance(hours * 60);
    await Promise.all([1, 2].map(() => shop.jobs.sweepNow('send-cart-reminders')));
    return (await mailTo(email)).filter(({ subject }) => subject.includes('You left'));
  }

  test('is off until the merchant turns it on', async () => {
    const email = newEmail();
    await start(email);
    await set({ cart_reminders: true });
    expect(await remindersAfter(5, email)).toEqual([]);
    expect(await recordOf(email)).toBeUndefined();
  });

  test("goes once, and its link copies the lines without opening the account's cart", async () => {
    await set({ cart_reminders: true });
    const { email, token, call } = await confirmed({ marketing_consent: true });
    const cart = (await call('POST', '/api/cart/add', { product_variant_id: variant, quantity: 2 }))
      .body;
    await start(email, { ticked: false, cart, token });
    expect(await remindersAfter(3, email)).toEqual([]);
    expect(await remindersAfter(1, email)).toMatchObject([
      { text: expect.stringMatching(/B: × 2[^]*Unsubscribe: http/) },
    ]);
    await start(email, { cart, token });
    await start(email);
    expect(await remindersAfter(5, email)).toHaveLength(1);

    const link = await linkTo(email, '/cart/restore');
    const restored = await post('/api/cart/restore', { token: link });
    expect(restored.body).toEqual({ cart_uuid: expect.not.stringContaining(cart.cart_uuid) });
    await post('/api/cart/restore', { token: link, ...restored.body });
    expect((await at.getCart(restored.body)).body.cart_items).toMatchObject([{ quantity: 2 }]);
  });

  test('follows a tick that was left standing, or a payment that was given up', async () => {
    await set({ cart_reminders: true });
    const [ticker, payer] = [newEmail(), newEmail()];
    await start(ticker);
    await at.cancel(await buy(payer, { payment_provider: 2 }));
    expect(await remindersAfter(4, ticker)).toHaveLength(1);
    expect(await remindersAfter(0, payer)).toHaveLength(1);
    expect((await recordOf(ticker)).source).toBe('unfinished_checkout');
  });

  test.each([
    ['the tick was taken back', (email, cart) => start(email, { ticked: false, cart })],
    ['another cart was ordered', (email) => buy(email.replace('@', '+2@'))],
    [
      'the cart was emptied',
      (_, { cart_uuid }) =>
        shop.request('PUT', '/api/cart/quantity', {
          body: { cart: cart_uuid, product_variant_id: variant, quantity: 0 },
        }),
    ],
    [
      'consent was withdrawn meanwhile',
      async (email) => {
        await post('/api/marketing/sign-up', { email });
        await follow(await linkTo(email, '/newsletter'));
        await unsubscribe(email);
      },
    ],
  ])('does not go if %s', async (_, then) => {
    await set({ cart_reminders: true });
    const email = newEmail();
    await then(email, await start(email));
    expect(await remindersAfter(4, email)).toEqual([]);
  });
});
