import { randomUUID } from 'node:crypto';
import { ADDRESS, shopDriver } from './testing/shop-driver';
import { newStaffToken } from './testing/staff-token';
import { PASSWORD, person, registration, withCustomers } from './testing/test-customers';
import { openTestShop } from './testing/test-shop';

/*
 * Three strangers try every route against one customer: a guest, another customer, and a token of
 * that customer's that has been revoked. They know her e-mail address and all her ids, but none of
 * her secrets. A route that is missing from the table fails the first test. Then a member of
 * staff in each role tries every route.
 */

const OWNER = { ...person('owner@example.com'), first_name: 'Private' };
const PRIVATE = /Private|owner@example\.com|%PDF/;
const guess = { token: 'a-guess', password: 'a good guess', confirm_password: 'a good guess' };
const email = 'stranger@example.com';
const nobodysCart = randomUUID();

/** `status` is for the other customer; a guest and a revoked token get `guests`. */
const open = (status = 200, body?) => ({ access: 'public', status, guests: status, body });
const own = (status = 200, body?) => ({ access: 'customer', status, guests: 401, body });
const ROLES = ['packer', 'manager', 'owner'] as const;
const closed = (access, roles) => ({ access, roles, status: 403, guests: 401 });
/** Managers and owners, unless `access` is one that takes no staff token. */
const staff = (access = 'operator') =>
  closed(access, ['deployer', 'owner'].includes(access) ? [] : ['manager', 'owner']);
const packers = () => closed('operator', ROLES);
const owners = () => closed('operator', ['owner']);
/** A member's calls about themselves. */
const members = (body?) => own(403, body);
const wanted = (ids) => ({ product_variant_id: ids.variant });
const withCart =
  (rest = {}) =>
  (ids) => ({ cart: nobodysCart, cart_uuid: nobodysCart, ...wanted(ids), ...rest });

// prettier-ignore
const TABLE = {
  'POST /api/idempotency/first-answer': open(200, { key: nobodysCart }),
  'GET /api/me': own(),
  'GET /api/me/export': own(),
  'DELETE /api/me': own(422, { current_password: 'a guess', email: OWNER.email }),
  'GET /api/session': own(),
  'PUT /api/authentication/customer-update': own(200, (ids) => ({ id: ids.customer, first_name: 'Changed' })),
  'POST /api/authentication/change-email': own(200, { email: 'next@example.com', current_password: PASSWORD }),
  'POST /api/authentication/change-password': own(422, { ...guess, current_password: 'a guess' }),
  'POST /api/authentication/request-confirmation': own(),
  'POST /api/authentication/register': open(422, registration(OWNER)),
  'POST /api/authentication/login': open(401, { ...guess, email: OWNER.email }),
  'POST /api/authentication/logout': { ...open(), endsSession: true },
  'POST /api/authentication/request-magic-link': open(200, { email: OWNER.email }),
  'POST /api/authentication/login-with-magic-link': open(422, guess),
  'POST /api/authentication/forgot-password': open(200, { email }),
  'POST /api/authentication/reset-password': open(422, guess),
  'POST /api/authentication/check-link': open(422, guess),
  'POST /api/authentication/confirm-email': open(422, guess),

  'GET /api/addresses': own(),
  'POST /api/addresses': own(200, { ...ADDRESS, is_default: true }),
  'PUT /api/addresses/:id': own(404, ADDRESS),
  'POST /api/addresses/:id/default': own(404),
  'DELETE /api/addresses/:id': own(404),
  'GET /api/wishlist': own(),
  'POST /api/wishlist/update': own(200, wanted),
  'DELETE /api/wishlist/remove': own(200, wanted),
  'POST /api/wishlist/join': own(200, { product_variant_ids: [] }),
  'POST /api/wishlist/describe': open(200, { product_variant_ids: [] }),
  'POST /api/stock-alerts': open(409, (ids) => ({ ...wanted(ids), email })),
  'GET /api/ratings': { ...open(), guests: 401 },
  'PUT /api/ratings': { ...open(403, (ids) => ({ product_id: ids.product, stars: 1 })), guests: 401 },
  'GET /api/reorder': own(),
  'GET /api/me/marketing': own(),
  'PUT /api/me/marketing': own(200, { subscribed: false }),
  'POST /api/marketing/sign-up': open(422, { email: 'not an address' }),
  'GET /api/marketing/link': open(422),
  'POST /api/marketing/link': open(422, guess),
  'GET /api/marketing/unsubscribe': open(422),
  'POST /api/marketing/unsubscribe': open(422),
  'PUT /api/checkout/contact': open(200, withCart({ email, marketing_consent: true })),
  'POST /api/cart/restore': open(422, guess),
  'GET /api/reorder/:reference': own(404),
  'POST /api/contact': open(200, { name: 'Test', email, subject: 'Delivery', message: 'Hello' }),

  'GET /api/orders': own(),
  'GET /api/orders/:reference': open(404),
  'GET /api/orders/:reference/documents/:number': open(404),
  'POST /api/orders/:reference/cancel': open(404, guess),
  'POST /api/orders/:reference/purchase-event': open(404, guess),
  'POST /api/orders/:reference/returns': open(404, { ...guess, lines: [{ line_id: 1, quantity: 1 }], reason: 'Mine now' }),
  'GET /api/orders/:reference/pay': open(404),
  'POST /api/orders/track': open(200, (ids) => ({ reference_number: ids.reference })),

  'POST /api/subscriptions/quote': open(200, (ids) => ({ items: [{ ...wanted(ids), quantity: 1 }], interval_months: 1 })),
  'POST /api/subscriptions': own(422),
  'GET /api/subscriptions': own(),
  'GET /api/subscriptions/:id': own(404),
  'PATCH /api/subscriptions/:id': own(404, { interval_months: 6 }),
  'POST /api/subscriptions/:id/skip': own(404),
  'POST /api/subscriptions/:id/order-now': own(404),
  'POST /api/subscriptions/:id/pause': own(404),
  'POST /api/subscriptions/:id/resume': own(404),
  'POST /api/subscriptions/:id/cancel': own(404),
  'POST /api/subscriptions/:id/payment-method': own(404, { payment_provider: 2 }),
  'POST /api/subscriptions/:id/pay': own(404),

  // A cart's uuid is its secret, so only the join is tried with the owner's.
  'POST /api/cart/join': own(200, (ids) => ({ cart_uuid: ids.cart })),
  'GET /api/cart/:uuid': open(404),
  'POST /api/cart/add': open(200, withCart({ uuid: nobodysCart, quantity: 1 })),
  'PUT /api/cart/quantity': open(404, withCart({ quantity: 1 })),
  'DELETE /api/cart/remove': open(404, withCart()),
  'GET /api/coupon': open(),
  'POST /api/coupon/terms': open(422, withCart({ code: 'GUESS' })),
  'POST /api/coupon/apply': open(422, withCart({ coupon_code: 'GUESS' })),
  'POST /api/coupon/remove': open(404, withCart()),
  'POST /api/checkout': open(404, withCart({ customer: OWNER, delivery_method: 'pickup', payment_provider: 1, expected_total: 105 })),
  'GET /api/checkout/terms': open(),
  'POST /api/checkout/payment-options': open(404, withCart({ delivery_method: 'pickup' })),
  'GET /api/payments/return/:reference/:exit': open(303),
  'POST /api/payments/:provider/webhook': open(401, (ids) => ({ reference: ids.reference })),
  'GET /api/sandbox/outbox': open(404),
  'GET /api/sandbox/pay/:id': open(404),
  'POST /api/sandbox/pay/:id/:choice': open(422),

  'GET /healthz': open(),
  'GET /livez': open(),
  'GET /readyz': open(),
  'GET /api/openapi.json': open(),
  'GET /api/settings': open(),
  'GET /api/navigation': open(),
  'GET /api/pages/:slug': open(404),
  'GET /api/operator/pages': staff(),
  'GET /api/operator/pages/:slug': staff(),
  'PUT /api/operator/pages/:slug': staff(),
  'DELETE /api/operator/pages/:slug': staff(),
  'PUT /api/operator/pages/:slug/draft': staff(),
  'DELETE /api/operator/pages/:slug/draft': staff(),
  'POST /api/operator/pages/:slug/restore': staff(),
  'GET /api/operator/menus': staff(),
  'PUT /api/operator/menus': staff(),
  'GET /api/product/products': open(),
  'GET /api/product/:slug': open(404),
  'GET /api/goals': open(),
  'GET /api/goals/:key': open(404),
  'GET /api/brands/brands': open(),
  'GET /api/brands/:key': open(404),
  'GET /api/category/categories': open(),
  'GET /api/category/:key': open(404),
  'GET /api/search/suggestions': open(),
  'POST /api/events/track': open(200, { product_id: 1, event: 'view' }),
  'GET /api/search-engines/merchant-feed': open(),
  'GET /api/search-engines/robots': open(),
  'GET /api/search-engines/sitemap': open(),
  'GET /.well-known/jwks.json': open(),
  'GET /api/ext/*': open(404),
  'POST /api/ext/*': open(404),
  'PUT /api/ext/*': open(404),
  'PATCH /api/ext/*': open(404),
  'DELETE /api/ext/*': open(404),
  'OPTIONS /api/ext/*': open(404),
  'GET /api/kit': open(404),
  'GET /api/kit/files/:file': open(404),
  // Only in the sandbox are these two open.
  'GET /api/kit/releases': open(),
  'GET /api/kit/releases/:remote/:release/container': open(404),
  'GET /media/*': open(404),
  'GET /releases/:remote/:release/web/*': open(404),
  // The shell does not forward these.
  'GET /api/channels': open(),
  'GET /internal/releases/registry': open(),
  'GET /internal/releases/:remote/:release/container': open(404),
  'POST /internal/releases/counts': open(422),
  'POST /internal/releases/hang': open(422),
  'POST /internal/releases/errors': open(),
  'POST /internal/releases/vitals': open(422),
  'POST /internal/releases/preview': open(422),

  'PUT /api/operator/settings': staff(),
  'PATCH /api/operator/variants/:id': staff(),
  'GET /api/operator/stock-movements': staff(),
  'POST /api/operator/variants/:id/batches': staff(),
  'GET /api/operator/batches': staff(),
  'POST /api/operator/batches/sheet': staff(),
  'GET /api/operator/batches/:id': staff(),
  'PATCH /api/operator/batches/:id': staff(),
  'POST /api/operator/batches/:id/count': staff(),
  'POST /api/operator/batches/:id/write-off': staff(),
  'GET /api/operator/batches/:id/orders': staff(),
  'GET /api/operator/batches/:id/orders.csv': staff(),
  'POST /api/operator/batches/:id/recall': staff(),
  'DELETE /api/operator/batches/:id/recall': staff(),
  'POST /api/operator/batches/:id/recall/preview': staff(),
  'POST /api/operator/batches/:id/recall/emails': staff(),
  'PUT /api/operator/batches/:id/recall/orders/:reference': staff(),
  'GET /api/operator/orders/:reference/batches': packers(),
  'PUT /api/operator/orders/:reference/batches': packers(),
  'GET /api/operator/customers': staff(),
  'GET /api/operator/customers/:key': staff(),
  'GET /api/operator/customers/:key/orders': staff(),
  'POST /api/operator/customers/:key/notes': staff(),
  'DELETE /api/operator/customers/:key/notes/:id': staff(),
  'GET /api/operator/subscriptions': staff(),
  'GET /api/operator/subscriptions/:id': staff(),
  'POST /api/operator/subscriptions/:id/skip': staff(),
  'POST /api/operator/subscriptions/:id/pause': staff(),
  'POST /api/operator/subscriptions/:id/resume': staff(),
  'POST /api/operator/subscriptions/:id/cancel': staff(),
  'GET /api/operator/coupons': staff(),
  'POST /api/operator/coupons': staff(),
'GET /api/operator/promotions': staff(),
'POST /api/operator/promotions': staff(),
'POST /api/operator/promotions/check': staff(),
'GET /api/operator/promotions/:id': staff(),
'PUT /api/operator/promotions/:id': staff(),
'POST /api/operator/promotions/:id/end': staff(),
'DELETE /api/operator/promotions/:id': staff(),
'GET /api/operator/tags': staff(),
  'POST /api/operator/coupons/check': staff(),
  'GET /api/operator/coupons/:code/export': staff(),
  'GET /api/operator/gifts': staff(),
  'POST /api/operator/gifts': staff(),
  'POST /api/operator/gifts/check': staff(),
  'PUT /api/operator/gifts/:id': staff(),
  'DELETE /api/operator/gifts/:id': staff(),
  'GET /api/operator/orders': packers(),
  'GET /api/operator/orders/:reference': packers(),
  'POST /api/operator/orders/:reference/restock': staff(),
  'POST /api/operator/orders/:reference/payment/retry': staff(),
  'POST /api/operator/orders/:reference/payment/settle': staff(),
  'POST /api/operator/orders/:reference/refunds': staff(),
  'POST /api/operator/orders/:reference/status': packers(),
  'POST /api/operator/orders/:reference/notes': packers(),
  'POST /api/operator/orders/bulk-status': packers(),
  'GET /api/operator/orders/references': packers(),
  'GET /api/operator/orders/invoices.pdf': packers(),
  'GET /api/operator/orders/manifest.csv': packers(),
  'PATCH /api/operator/orders/:reference': staff(),
  'POST /api/operator/orders/:reference/correction-quote': staff(),
  'POST /api/operator/orders/:reference/returns': staff(),
  'POST /api/operator/orders/:reference/returns/:id': staff(),
  'POST /api/operator/orders/quote': staff(),
  'POST /api/operator/orders': staff(),
  'POST /api/operator/imports/check': staff(),
  'GET /api/operator/imports/last-check': staff(),
  'GET /api/operator/export/:kind': staff(),
  'GET /api/operator/couriers': packers(),
  'POST /api/operator/couriers': staff(),
  'PUT /api/operator/couriers/:id': staff(),
  'DELETE /api/operator/couriers/:id': staff(),
  'POST /api/operator/courier-sheets': staff(),
  'GET /api/operator/cash/owed': staff(),
  'GET /api/operator/cash/remittances': staff(),
  'POST /api/operator/cash/remittances': staff(),
  'DELETE /api/operator/cash/remittances/:id': staff(),
  'GET /api/operator/cash/blocks': staff(),
  'POST /api/operator/cash/blocks': staff(),
  'DELETE /api/operator/cash/blocks/:id': staff(),
  'GET /api/operator/contact-requests': staff(),
  'PATCH /api/operator/contact-requests/:id': staff(),
  'PUT /api/operator/coupons/:code': staff(),
  'DELETE /api/operator/coupons/:code': staff(),
  'GET /api/operator/products': staff(),
  'POST /api/operator/products': staff(),
  'PATCH /api/operator/products': staff(),
  'GET /api/operator/products/:id': staff(),
  'PUT /api/operator/products/:id': staff(),
  'DELETE /api/operator/products/:id': staff(),
  'GET /api/operator/collections': staff(),
  'POST /api/operator/pictures': staff(),
  'GET /api/operator/reviews': staff(),
  'PATCH /api/operator/reviews/:id': staff(),
  'PUT /api/operator/reviews/:id/reply': staff(),
  'DELETE /api/operator/reviews/:id/reply': staff(),
  'GET /api/operator/mailing-list': staff(),
  'GET /api/operator/mailing-list/export': staff(),
  'GET /api/operator/mailing-list/:id': staff(),
  'POST /api/operator/mailing-list/:id/unsubscribe': staff(),
  'GET /api/operator/sales': staff(),
  'GET /api/operator/sales/export': staff(),
'GET /api/operator/reports/overview': staff(),
'GET /api/operator/reports/subscriptions': staff(),
'GET /api/operator/reports/stock': staff(),
'GET /api/operator/reports/:report': staff(),
'GET /api/operator/reports/:report/export': staff(),
  'GET /api/operator/today': packers(),
  'GET /api/operator/going-live': staff(), 'GET /api/operator/delivery': staff(), 'PUT /api/operator/delivery': staff(),
  'GET /api/operator/payment-methods': staff(),
  'PATCH /api/operator/payment-methods/:slug': staff(),
  'GET /api/operator/actions': staff(),
  'GET /api/operator/staff': staff(),
  'POST /api/operator/staff': owners(),
  'PATCH /api/operator/staff/:email': owners(),
  'DELETE /api/operator/staff/:email': owners(),
  'DELETE /api/operator/staff/:email/second-factor': owners(),
  'PUT /api/operator/staff-policy': owners(),
  'GET /api/operator/new-orders': packers(),
  'GET /api/staff/me': members(),
  'PATCH /api/staff/me': members({ order_emails: true }),
  'POST /api/staff/second-factor': members(),
  'DELETE /api/staff/second-factor': members({ code: '123456' }),
  'POST /api/staff/second-factor/verify': members({ code: '123456' }),
  'POST /api/staff/second-factor/confirm': members({ code: '123456' }),
  'POST /api/staff/second-factor/recovery-codes': members({ code: '123456' }),
  'GET /api/operator/mail/unsent': staff(),
  'POST /api/operator/mail/:id/retry': staff(),
  'DELETE /api/operator/mail/:id': staff(),
  'GET /api/operator/mail': staff(),
  'PUT /api/operator/sandbox/faults': staff(),
  'POST /api/operator/imports': staff(),
  'GET /api/operator/imports/images': staff(),
  'POST /api/operator/imports/runs': staff(),
  'GET /api/operator/imports/runs/:id': staff(),
'PATCH /api/operator/imports/runs/:id': staff(),
  'POST /api/operator/imports/runs/:id/apply': staff(),
  'GET /api/operator/export': staff(),
  'GET /api/operator/translations/export': staff(),
  'GET /api/operator/translations/missing': staff(),
  'GET /api/old-links/products/:handle': open(302),
  'GET /internal/old-links': open(422),
  'GET /api/operator/redirects': staff(),
  'POST /api/operator/redirects': staff(),
  'DELETE /api/operator/redirects/:id': staff(),
  'GET /api/operator/redirects/misses': staff(),
  'GET /api/operator/search/misses': staff(),
  'GET /api/operator/search/synonyms': staff(),
  'POST /api/operator/search/synonyms': staff(),
  'PUT /api/operator/search/synonyms/:id': staff(),
  'DELETE /api/operator/search/synonyms/:id': staff(),
  'GET /api/operator/taxonomy/:kind': staff(),
  'POST /api/operator/taxonomy/:kind': staff(),
  'GET /api/operator/taxonomy/:kind/:id': staff(),
  'PATCH /api/operator/taxonomy/:kind/:id': staff(),
  'DELETE /api/operator/taxonomy/:kind/:id': staff(),
  'POST /api/operator/taxonomy/:kind/:id/move': staff(),
  'POST /api/operator/taxonomy/:kind/:id/merge': staff(),
  'DELETE /api/operator/demo': staff(),
  'GET /api/operator/services': staff(),
  'POST /api/operator/services': staff('owner'),
  'DELETE /api/operator/services/:name': staff('owner'),
  'POST /api/operator/signing-key/rotate': staff('owner'),
  'GET /api/operator/api-keys': staff(),
  'POST /api/operator/api-keys': staff(),
  'DELETE /api/operator/api-keys/:name': staff(),
  'GET /api/operator/webhooks': staff(),
  'POST /api/operator/webhooks': staff(),
  'GET /api/operator/webhooks/:id': staff(),
  'PATCH /api/operator/webhooks/:id': staff(),
  'DELETE /api/operator/webhooks/:id': staff(),
  'POST /api/operator/webhooks/:id/ping': staff(),
  'POST /api/operator/webhooks/:id/resend': staff(),
  'GET /api/operator/webhooks/:id/deliveries': staff(),
  'POST /api/operator/webhooks/:id/deliveries/:delivery/resend': staff(),
  'GET /api/operator/releases': staff('release-keeper'),
  'GET /api/operator/releases/history': staff('release-keeper'),
  'GET /api/operator/releases/vitals': staff('release-keeper'),
  'GET /api/operator/releases/:remote/errors': staff('release-keeper'),
  'POST /api/operator/releases/:remote/rollback': staff('release-keeper'),
  'GET /api/operator/backup': staff('deployer'),
  'POST /api/operator/releases': staff('deployer'),
  'GET /api/operator/releases/serving': staff('deployer'),
  'POST /api/operator/releases/prune': staff('deployer'),
  'POST /api/operator/releases/:remote/:release/check': staff('deployer'),
  'POST /api/operator/releases/:remote/:release/preview': staff('deployer'),
  'POST /api/operator/releases/:remote/:release/promote': staff('deployer'),
  'GET /api/operator/deploy-tokens': staff('owner'),
  'POST /api/operator/deploy-tokens': staff('owner'),
  'DELETE /api/operator/deploy-tokens/:name': staff('owner'),
};

let shop, people, owner, other, revoked, ids, secrets, before;

const belongings = async () => [
  (await owner.call('GET', '/api/me/export')).body,
  (await owner.call('POST', '/api/cart/join', {})).body,
];

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  const driver = shopDriver(shop);
  people = withCustomers(shop);
  [owner, other] = [await people.register(OWNER), await people.register()];
  revoked = (await people.auth('login', { email: owner.email, password: PASSWORD })).body.token;
  await people.auth('logout', {}, revoked);

  const variant = await driver.product('A');
  const buy = async () =>
    driver.place(await driver.cartOf([[variant, 1]]), { customer: OWNER }, owner.token);
  const [delivered, placed] = [await buy(), await buy()];
  for (const status of ['packed', 'dispatched', 'delivered'])
    await driver.setStatus(delivered, status);
  const product = placed.data.items[0].product.id;
  await owner.call('PUT', '/api/ratings', { product_id: product, stars: 5 });
  await owner.call('POST', '/api/wishlist/update', { product_variant_id: variant });
  const [address] = (
    await owner.call('POST', '/api/addresses', { ...ADDRESS, building: 'Private Villa' })
  ).body.data;
  const { cart_uuid: cart } = (
    await owner.call('POST', '/api/cart/join', await driver.cartOf([[variant, 2]]))
  ).body;

  const subscription = await owner.call('POST', '/api/subscriptions', {
    items: [{ product_variant_id: variant, quantity: 1 }],
    interval_months: 1,
    delivery_method: 'pickup',
    payment_provider: 1,
    expected_total: 105,
  });
  // One `:id` serves both kinds of route.
  expect(subscription.body.data.id).toBe(address.id);

  before = await belongings();
  const { reference_number: reference, documents } = placed.data;
  ids = {
    variant,
    product,
    cart,
    reference,
    id: address.id,
    customer: before[0].customer.id,
    number: documents[0]?.number,
    uuid: nobodysCart,
    provider: 'stripe',
    exit: 'success',
    choice: 'approve',
    remote: 'catalog',
    release: '0123456789ab',
  };
  secrets = [
    owner.token,
    placed.order_token,
    delivered.order_token,
    delivered.data.reference_number,
    cart,
  ];
});
afterAll(() => shop.close());

test('the table has every route, with the access that the route declares', () => {
  const declared = Object.fromEntries(
    shop.routes.all.map(({ method, path, access }) => [`${method} ${path}`, access]),
  );
  expect(declared).toEqual(
    Object.fromEntries(Object.entries(TABLE).map(([route, { access }]) => [route, access])),
  );
});

test('the owner herself does get what the strangers must not', () => {
  expect(JSON.stringify(before)).toMatch(PRIVATE);
  expect(before).toMatchObject([
    {
      orders: [{ subscription_id: ids.id }, { can_cancel: true }, {}],
      subscriptions: [{}],
      ratings: [{}],
      wishlist: [{}],
    },
    { cart_items: [{ quantity: 2 }] },
  ]);
});

test.each(Object.entries(TABLE))('%s gives strangers nothing of hers', async (route, row) => {
  const [method, path] = route.split(' ');
  const url = path.replace(/:(\w+)|\*/g, (_, name) => ids[name] ?? 'unknown');
  const body =
    method === 'GET'
      ? undefined
      : typeof row.body === 'function'
        ? row.body(ids)
        : (row.body ?? {});
  const customer = row.endsSession ? await people.register() : other;

  for (const [token, status] of [
    [undefined, row.guests],
    [revoked, row.guests],
    [customer.token, row.status],
  ]) {
    const answer = await shop.request(method, url, { body, token });
    const seen = JSON.stringify(answer.headers) + answer.bytes;
    expect(answer.status).toBe(status);
    expect(seen).not.toMatch(PRIVATE);
    expect(secrets.filter((secret) => seen.includes(secret))).toEqual([]);
  }
  // A route for staff is refused before it runs, so those are looked at together, below.
  if (!row.roles) expect(await belongings()).toEqual(before);
});

test('all those calls have changed nothing of hers', async () => {
  expect(await belongings()).toEqual(before);
});

test.each(ROLES)('a %s is let into the routes that the table says, and no others', async (role) => {
  const token = await newStaffToken(shop, undefined, role);
  const wrong: string[] = [];
  for (const [route, { roles = ROLES }] of Object.entries(TABLE)) {
    if ((await isLetIn(route, token)) !== roles.includes(role)) wrong.push(route);
  }
  expect(wrong).toEqual([]);
});

test('an owner whose second factor is due is let into no route for staff', async () => {
  const token = await newStaffToken(shop, undefined, 'owner');
  await shop.operator('PUT', '/api/operator/staff-policy', { requires_second_factor: true });
  const wrong: string[] = [];
  for (const [route, { roles }] of Object.entries(TABLE)) {
    if (roles && (await isLetIn(route, token))) wrong.push(route);
  }
  expect(wrong).toEqual([]);
});

/** Access is decided before the body is read, so a write is sent one that stops it just after. */
async function isLetIn(route, token) {
  const [method, path] = route.split(' ');
  const unreadable = method !== 'GET' && {
    body: '{',
    headers: { 'content-type': 'application/json' },
  };
  const url = path.replace(/:\w+|\*/g, 'unknown');
  const { status, body } = await shop.request(method, url, { token, ...unreadable });
  expect(body?.code).not.toBe('unauthenticated');
  return status !== 403;
}
