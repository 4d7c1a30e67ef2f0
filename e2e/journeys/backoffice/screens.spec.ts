import { appending, editedBuild, promote, publish, serving } from '../../fixtures/releases';
import {
  DESKTOP,
  expect,
  expectAccessible,
  PHONE,
  test,
  visit,
  type Shop,
} from '../../fixtures/test';
import { confirm, goTo, signInAt } from './staff';

const LONG_NAME = 'عبدالرحمن-Abdulrahman-Al-Muhairi-Al-Falasi-Al-Ketbi';

/** Orders, a review and a message, so that no list is empty. */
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
    token,
    product_id: product.id,
    stars: 2,
    text: LONG_NAME,
  });
  await shop.api('POST', '/api/contact', {
    name: LONG_NAME,
    email: customer.email,
    subject: 'Delivery',
    message: 'Hello',
  });
  return { reference: references[0], productId: product.id };
}

test('every screen is accessible and fits, at 390 and 1440 px, unindexed and with no tag', async ({
  openShop,
  page,
}, testInfo) => {
  const shop = await openShop();
  const { reference, productId } = await trade(shop);
  await shop.operator('PUT', '/api/operator/settings', { tag_manager_id: 'GTM-TEST123' });
  await signInAt(
    page,
    (await shop.afiya('staff', 'add', 'noor@example.com', '--json')).json.sign_in_url,
  );
  // This browser has agreed to the tag, so a page of the shop would load it.
  const consent = JSON.stringify({ subject: 'GTM-TEST123   ', answer: 'granted' });
  await page.evaluate((choice) => localStorage.setItem('afiya:tag-consent', choice), consent);
  const hosts = new Set<string>();
  page.on('request', (request) => hosts.add(new URL(request.url()).origin));

  const screens = `/ orders orders/${reference} orders/${reference}/slip sales products products/new products/${productId} products/import coupons inbox reviews mail releases activity settings`;
  for (const screen of screens.split(' ')) {
    await test.step(screen, async () => {
      const response = await visit(page, `${shop.url}/admin${screen === '/' ? '' : `/${screen}`}`);
      expect(response.status()).toBe(200);
      expect(await response.text()).toContain('<meta name="robots" content="noindex, nofollow"');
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

  await test.step('staff roll a release back', async () => {
    const bundled = await serving(shop, 'account');
    await promote(
      shop,
      'account',
      await publish(
        shop,
        editedBuild('account', testInfo.outputPath(), appending('web/entry.js', '0')),
      ),
    );
    await goTo(page, 'Releases');
    await page.getByRole('button', { name: 'Roll back account' }).click();
    await confirm(page, 'Roll back');
    await expect.poll(() => serving(shop, 'account')).toBe(bundled);
  });
});

test('the back office costs shoppers no bytes, and is shut to them', async ({ shop, page }) => {
  const { json: remotes } = await shop.afiya('release', 'list', '--json');
  expect(remotes).toContainEqual(
    expect.objectContaining({ remote: 'backoffice', live: expect.any(String) }),
  );
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));

  for (const path of ['/', '/product/vitamin-d3', '/login']) {
    const html = await (await visit(page, path)).text();
    expect(html).toContain('cart-checkout');
    expect(html).not.toMatch(/backoffice|\/admin/);
  }
  await visit(page, '/admin/orders');
  await expect(page).toHaveURL('/login?return_to=%2Fadmin%2Forders');
  expect(requested.filter((url) => url.includes('backoffice'))).toEqual([]);
});
