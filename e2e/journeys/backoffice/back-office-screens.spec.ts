import type { Cookie } from '@playwright/test';
import { appending, editedBuild, promote, publish, serving } from '../../fixtures/releases';
import {
  DESKTOP,
  expect,
  expectAccessible,
  PHONE,
  shopKeeper,
  test,
  visit,
  type Shop,
} from '../../fixtures/test';
import { confirm, goTo, signInAt } from './staff';

const LONG_NAME = 'عبدالرحمن-Abdulrahman-Al-Muhairi-Al-Falasi-Al-Ketbi';

async function subscribe(shop: Shop, customer: object, product_variant_id: number) {
  const password = 'correct horse battery';
  const registration = { ...customer, country_code: '+971', password, confirm_password: password };
  const { token } = (await shop.api('POST', '/api/authentication/register', registration)).body
    .data;
  const terms = {
    items: [{ product_variant_id, quantity: 1 }],
    interval_months: 1,
    delivery_method: 'pickup',
  };
  const { delivery } = (await shop.api('POST', '/api/subscriptions/quote', terms)).body.data;
  const order = { ...terms, payment_provider: 1, expected_total: delivery.pickup.total.amount };
  expect((await shop.api('POST', '/api/subscriptions', order, token)).status).toBe(200);
}

/** Orders, a subscription, a review, a message, a webhook and a key, so that no list is empty. */
async function trade(shop: Shop) {
  const { data: product } = (await shop.api('GET', '/api/product/vitamin-d3')).body;
  const customer = {
    first_name: LONG_NAME,
    last_name: '<b>',
    email: 'buyer@example.com',
    phone_number: '0501234567',
  };
  const address = {
    emirate: 'Dubai',
    area: 'Al Barsha',
    street: '12 Example Street',
    building: 'Palm Court',
  };
  const references: string[] = [];
  for (const delivery_method of ['standard', 'pickup', 'standard']) {
    const line = { product_variant_id: product.variants[0].id, quantity: 1 };
    const { cart_uuid, delivery } = (await shop.api('POST', '/api/cart/add', line)).body;
    const expected_total = delivery[delivery_method].total.amount;
    const order = {
      cart_uuid,
      customer,
      address,
      delivery_method,
      payment_provider: 1,
      expected_total,
    };
    references.push((await shop.api('POST', '/api/checkout', order)).body.data.reference_number);
  }
  for (const status of ['packed', 'dispatched', 'delivered'])
    await shop.operator('POST', `/api/operator/orders/${references[0]}/status`, { status });
  const [{ text }] = (await shop.operator('GET', `/api/operator/mail?to=${customer.email}`)).body
    .data;
  const token = /token=([\w-]+)/.exec(text)![1];
  await shop.api('PUT', '/api/ratings', {
    order: references[0],
    token,
    product_id: product.id,
    stars: 2,
    text: LONG_NAME,
  });
  await shop.operator('PUT', '/api/operator/reviews/1/reply', { text: LONG_NAME });
  await shop.api('POST', '/api/marketing/sign-up', { email: customer.email });
  const [signUp] = (await shop.operator('GET', `/api/operator/mail?to=${customer.email}`)).body
    .data;
  await shop.api('POST', '/api/marketing/link', { token: /token=([\w-]+)/.exec(signUp.text)![1] });
  await shop.api('POST', '/api/contact', {
    name: LONG_NAME,
    email: customer.email,
    subject: 'Delivery',
    message: 'Hello',
  });
  await subscribe(shop, customer, product.variants[0].id);
  // The shop's own address, which refuses the ping.
  const webhook = { url: `${shop.url}/api/${LONG_NAME}`, events: ['customer.deleted'] };
  await shop.operator('POST', '/api/operator/webhooks', webhook);
  await shop.operator('POST', '/api/operator/webhooks/1/ping');
  await shop.operator('POST', '/api/operator/promotions', {
    name: LONG_NAME,
    percent_off: 10,
    tags: ['gifts'],
    starts_at: '2020-01-01T00:00:00+04:00',
    ends_at: '2099-01-01T00:00:00+04:00',
  });
  await shop.afiya('key', 'create', 'warehouse', '--scopes', 'orders:read,products:write');
  return { reference: references[0], productId: product.id };
}

const SCREENS = {
  orders: [
    '',
    '/orders',
    '/orders/:reference',
    '/orders/:reference/slip',
    '/orders/new',
    '/orders/couriers',
    '/orders/cash',
    '/sales',
  ],
  products: [
    '/products',
    '/products/new',
    '/products/:id',
    '/products/import',
    '/products/import/last-check',
    '/products/translations',
    '/products/stock',
    '/batches/sheet',
    '/coupons',
    '/coupons/gifts',
  ],
  customers: ['/customers', '/customers/buyer@example.com', '/subscriptions', '/subscriptions/1'],
  promotions: ['/promotions', '/promotions/1'],
  'the mailing list': ['/mailing-list', '/mailing-list/1'],
  'the shop': ['/inbox', '/reviews', '/mail', '/releases', '/activity', '/settings'],
  reports: [
    '/reports',
    '/reports?view=products',
    '/reports?view=subscriptions',
    '/reports?view=stock',
  ],
  staff: ['/staff', '/me'],
  'the storefront': [
    '/settings/delivery',
    '/storefront/brand',
    '/storefront/categories',
    '/storefront/goals/new',
    '/storefront/redirects',
  ],
  integrations: ['/integrations', '/integrations/webhooks/1'],
};

test.describe('in a shop that has traded', () => {
  const keeper = shopKeeper();
  let shop: Shop, reference: string, productId: number;

  test.beforeAll(async () => {
    shop = await keeper.open();
    ({ reference, productId } = await trade(shop));
    await shop.operator('PUT', '/api/operator/settings', { tag_manager_id: 'GTM-TEST123' });
  });
  test.afterAll(() => keeper.close());
  let session: Cookie[] | undefined;
  test.beforeEach(async ({ page, context }) => {
    if (session) return context.addCookies(session);

    const { body } = await shop.operator('POST', '/api/operator/staff', {
      email: 'noor@example.com',
      role: 'owner',
    });
    await signInAt(page, body.sign_in_url);
    session = await context.cookies();
  });

  for (const [subject, screens] of Object.entries(SCREENS)) {
    test(`the screens for ${subject} are accessible and fit, at 390 and 1440 px, unindexed and with no tag`, async ({
      page,
    }) => {
      // This browser has agreed to the tag, so a page of the shop would load it.
      const consent = JSON.stringify({ subject: 'GTM-TEST123   ', answer: 'granted' });
      await page.addInitScript(
        (choice) => localStorage.setItem('afiya:tag-consent', choice),
        consent,
      );
      const hosts = new Set<string>();
      page.on('request', (request) => hosts.add(new URL(request.url()).origin));

      for (const screen of screens) {
        await test.step(`/admin${screen}`, async () => {
          const path = screen.replace(':reference', reference).replace(':id', `${productId}`);
          const response = await visit(page, `${shop.url}/admin${path}`);
          expect(response.status()).toBe(200);
          expect(await response.text()).toContain(
            '<meta name="robots" content="noindex, nofollow"',
          );
          for (const viewport of [DESKTOP, PHONE]) {
            await page.setViewportSize(viewport);
            await expectAccessible(page);
            expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
              viewport.width,
            );
          }
        });
      }
      expect([...hosts]).toEqual([shop.url]);
    });
  }

  test('staff roll a release back', async ({ page }, testInfo) => {
    const bundled = await serving(shop, 'account');
    const build = editedBuild('account', testInfo.outputPath(), appending('web/entry.js', '0'));
    await promote(shop, 'account', await publish(shop, build));
    await visit(page, `${shop.url}/admin`);
    await goTo(page, 'Releases');
    await page.getByRole('button', { name: 'Roll back account' }).click();
    await confirm(page, 'Roll back');
    await expect.poll(() => serving(shop, 'account')).toBe(bundled);
  });
});
