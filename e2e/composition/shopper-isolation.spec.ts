import { randomUUID } from 'node:crypto';
import { expect, test } from '../fixtures/composition-test';

const SHOPPERS = 200;
const PAGES = ['/', '/shop', '/product/vitamin-d3', '/checkout', '/account/profile'];

test("200 interleaved shoppers, on a slow API, never see each other's name or cart", async ({
  shop,
  apiProxy,
  openShell,
}) => {
  test.slow();
  const { id: variant } = (await shop.api('GET', '/api/product/creatine-monohydrate')).body.data
    .variants[0];
  await shop.operator('PATCH', `/api/operator/variants/${variant}`, { stock: 500 });

  // Each has a quantity of their own, and every other one an account with a name of its own.
  const shoppers = [];
  for (let number = 1; number <= SHOPPERS; number += 1) {
    const name = number % 2 === 0 ? `Shopper${number}x` : undefined;
    const registered =
      name &&
      (await shop.api('POST', '/api/authentication/register', {
        first_name: name,
        last_name: 'Test',
        email: `${randomUUID()}@example.com`,
        country_code: '+971',
        phone_number: '0501234567',
        password: 'a long password',
        confirm_password: 'a long password',
      }));
    const token = registered ? registered.body.data.token : undefined;
    const { body: cart } = await shop.api(
      'POST',
      '/api/cart/add',
      { product_variant_id: variant, quantity: number },
      token,
    );
    const cookie = `cart_uuid=${cart.cart_uuid}${token ? `; afiya_token=${token}` : ''}`;
    shoppers.push({ number, name, cart: cart.cart_uuid, cookie });
  }

  let calls = 0;
  apiProxy.delay = () => (calls++ * 37) % 120;
  const shell = await openShell();
  // A new shell answers 503 until its releases have loaded, which on a busy machine takes seconds.
  for (const path of ['/shop', '/cart', '/login'])
    await expect.poll(async () => (await shell.api('GET', path)).status).toBe(200);
  let shownOwnCart = 0;
  const waiting = [...shoppers];
  const everyCart = shoppers.map(({ cart }) => cart);

  async function browse() {
    for (let shopper; (shopper = waiting.pop());) {
      const path = PAGES[(shopper.number >> 1) % (shopper.name ? 5 : 4)];
      const answer = await fetch(shell.url + path, { headers: { cookie: shopper.cookie } });
      const html = await answer.text();

      expect([answer.status, answer.headers.get('cache-control')]).toEqual([
        200,
        'private, no-store',
      ]);
      expect([...new Set(html.match(/Shopper\d+x/g))]).toEqual(shopper.name ? [shopper.name] : []);
      const carts = everyCart.filter((cart) => html.includes(cart));
      expect(carts.filter((cart) => cart !== shopper.cart)).toEqual([]);
      const count = /aria-label="Cart, (\d+) item/.exec(html)?.[1];
      if (count) expect(Number(count)).toBe(carts.length > 0 ? shopper.number : 0);
      shownOwnCart += carts.length;
    }
  }
  // As many as the shell renders at once. More would queue, and a slow machine would shed them.
  await Promise.all(Array.from({ length: 12 }, browse));
  // A page whose cart came too late is sent without it, so not quite all need show one.
  expect(shownOwnCart).toBeGreaterThan(SHOPPERS / 2);

  for (const path of ['/session', '/api/me', `/api/cart/${shoppers[1].cart}`]) {
    const answer = await fetch(shell.url + path, { headers: { cookie: shoppers[1].cookie } });
    expect([answer.status, answer.headers.get('cache-control')]).toEqual([
      200,
      'private, no-store',
    ]);
  }
});
