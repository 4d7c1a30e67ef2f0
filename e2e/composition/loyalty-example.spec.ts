import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { advance, button, heading, newCustomer, order } from '../fixtures/customers';
import { freePort } from '../fixtures/free-port';
import { build, promote, publish } from '../fixtures/releases';
import { ROOT } from '../fixtures/shop';
import {
  addedDialog,
  addToCart,
  cartButton,
  confirmed,
  drawer,
  fillCheckout,
  goToCheckout,
  placeOrder,
} from '../fixtures/shopping';
import { expect, expectAccessible, test, visit, type Shop } from '../fixtures/test';

const EVENTS = 'order.placed,order.status_changed,order.refunded,customer.deleted';

/** Where CI has installed the packed shop, and built the example with its kit. Without it, the checkout stands in. */
const PACKED = process.env.AFIYA_TEST_PACKED;

async function builtExample(copy: string) {
  if (PACKED) return join(PACKED, 'loyalty');
  cpSync(join(ROOT, 'examples/loyalty'), copy, { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  await build(copy);
  return copy;
}

let service: ChildProcess | undefined;
test.afterEach(() => void service?.kill());

/** As the example's README says. */
async function startService(shop: Shop, example: string, ledger: string) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const [, key, webhook] = await Promise.all([
    shop.afiya('service', 'add', 'loyalty', `${url}/api`),
    shop.afiya('key', 'create', 'loyalty', '--scopes', 'coupons:write', '--json'),
    shop.afiya('webhook', 'add', `${url}/webhooks`, '--events', EVENTS, '--json'),
  ]);
  service = spawn(process.execPath, [join(example, 'service/main.js')], {
    env: {
      PORT: `${port}`,
      LEDGER_FILE: ledger,
      AFIYA_URL: shop.url,
      AFIYA_API_KEY: key.json.key,
      AFIYA_WEBHOOK_SECRET: webhook.json.secret,
    },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await once(service.stdout!, 'data');
}

test("a team's loyalty scheme earns and spends points, and its dead service costs only its own pages", async ({
  page,
  openShop,
  consoleErrors,
}, testInfo) => {
  test.slow();
  const [shop, example] = await Promise.all([
    openShop({}, [], PACKED && join(PACKED, 'tarball/node_modules/.bin/afiya')),
    builtExample(testInfo.outputPath('copy')),
  ]);
  await startService(shop, example, testInfo.outputPath('ledger.json'));
  await promote(shop, 'loyalty', await publish(shop, join(example, 'dist')));
  const customer = await newCustomer(shop, page);
  const account = async () =>
    (await shop.api('GET', '/api/ext/loyalty/points', undefined, customer.token)).body;
  let balance = 0;

  await test.step('a delivery earns points, and a refund takes some back', async () => {
    const reference = await order(shop, ['whey-isolate', 'krill-oil'], customer);
    await advance(shop, reference);
    const path = `/api/operator/orders/${reference}/refunds`;
    const { data } = (await shop.operator('POST', path, { amount: 10, reason: 'Dented' })).body;
    balance = Math.floor(data.total.amount) - 10;
    await expect.poll(account).toMatchObject({ balance });

    const response = await visit(page, `${shop.url}/account/points`);
    expect(await response.text()).toContain('10 points taken back for a refund');
    await expect(page.getByText(`${balance} points`, { exact: true })).toBeVisible();
  });

  await test.step('a double click buys one code', async () => {
    await button(page, 'Redeem AED 5 off').click();
    await button(page, 'Spend 100 points').dblclick();
    await expect(heading(page, 'Your codes')).toBeVisible();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expectAccessible(page);
    expect(await account()).toMatchObject({ balance: balance - 100, codes: [{ ready: true }] });
  });

  await test.step('the cart offers the code, which works once', async () => {
    await addToCart(page, `${shop.url}/product/vitamin-d3`);
    await page.keyboard.press('Escape');
    await expect(addedDialog(page)).toBeHidden();
    await cartButton(page).click();
    await expect(drawer(page)).toContainText(`You have ${balance - 100} points`);
    const [{ code }] = (await account()).codes;
    await drawer(page).getByRole('link', { name: 'Use your AED 5 code' }).click();
    await expect(drawer(page)).toContainText(code);
    await goToCheckout(page);
    await fillCheckout(page, customer.email);
    await placeOrder(page);
    const placed = await shop.operator('GET', `/api/operator/orders/${await confirmed(page)}`);
    expect(placed.body.data).toMatchObject({ coupon_code: code, discount: { amount: 5 } });
    const { data: codes } = (await shop.operator('GET', '/api/operator/coupons')).body;
    expect(codes).toContainEqual(expect.objectContaining({ code, state: 'used_up' }));
    await expect.poll(account).toMatchObject({ codes: [] });
  });

  await test.step('with the service dead, the shop still sells to a shopper who is still signed in', async () => {
    service!.kill();
    await once(service!, 'exit');
    consoleErrors.allow(/api\/ext\/loyalty/);
    const statusOf = async (path: string) => (await page.request.get(shop.url + path)).status();
    const paths = ['/loyalty', '/account/points', '/account/order', '/', '/healthz'];
    expect(await Promise.all(paths.map(statusOf))).toEqual([503, 503, 200, 200, 200]);

    await addToCart(page, `${shop.url}/product/vitamin-d3`);
    await page.keyboard.press('Escape');
    const refused = page.waitForResponse(/api\/ext\/loyalty/);
    await cartButton(page).click();
    expect((await refused).status()).toBe(502);
    await expect(drawer(page)).toContainText('These items earn');
    await goToCheckout(page);
  });
});
