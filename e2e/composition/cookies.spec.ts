import { randomUUID } from 'node:crypto';
import { expect, test } from '../fixtures/composition-test';

// What must hold with no script at all, so these speak HTTP alone.

const cookiesOf = (answer: Response) => answer.headers.getSetCookie();

const newCustomer = () => ({
  first_name: 'Test',
  last_name: 'Shopper',
  email: `${randomUUID()}@example.com`,
  country_code: '+971',
  phone_number: '0501234567',
  password: 'a long password',
  confirm_password: 'a long password',
});

const post = (url: string, body: object, headers = {}) =>
  fetch(url, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
  });

test('the token lives in a cookie that scripts cannot read, renewed on visits and revoked by signing out', async ({
  shop,
}) => {
  const registered = await post(`${shop.url}/session/register`, newCustomer());
  const [cookie, ...flags] = registered.headers.get('set-cookie')!.split('; ');
  const token = cookie.replace('afiya_token=', '');
  expect(flags.sort()).toEqual(['HttpOnly', 'Max-Age=34560000', 'Path=/', 'SameSite=Lax']);
  expect(await registered.text()).not.toContain(token);

  const page = await fetch(`${shop.url}/account/profile`, { headers: { cookie } });
  expect(page.headers.get('set-cookie')).toContain(`${cookie}; Max-Age=34560000`);
  expect(await page.text()).not.toContain(token);
  expect((await fetch(`${shop.url}/api/me`, { headers: { cookie } })).status).toBe(200);
  expect(
    (await fetch(`${shop.url}/api/me`, { headers: { cookie, authorization: 'Bearer own' } }))
      .status,
  ).toBe(401);

  await post(`${shop.url}/session/logout`, {}, { cookie });
  expect((await shop.api('GET', '/api/me', undefined, token)).status).toBe(401);
  const stale = await fetch(`${shop.url}/account/order?page=2`, {
    headers: { cookie },
    redirect: 'manual',
  });
  expect(stale.headers.get('location')).toBe('/login?return_to=%2Faccount%2Forder%3Fpage%3D2');
  expect(stale.headers.get('set-cookie')).toMatch(/^afiya_token=; /);
});

test('behind HTTPS the cookie is Secure and bound to the host, and one of the plain name is moved to it', async ({
  openShell,
}) => {
  const shell = await openShell({ PUBLIC_URL: 'https://shop.example.com' });
  const registered = await post(`${shell.url}/session/register`, newCustomer());
  const [, token] = /^__Host-afiya_token=([^;]+).*; Secure/.exec(
    registered.headers.get('set-cookie')!,
  )!;
  const page = await fetch(`${shell.url}/account/profile`, {
    headers: { cookie: `afiya_token=${token}` },
    redirect: 'manual',
  });
  expect(page.status).toBe(200);
  expect(page.headers.getSetCookie().map((cookie) => cookie.split(';')[0])).toEqual(
    expect.arrayContaining([`__Host-afiya_token=${token}`, 'afiya_token=']),
  );
  expect(registered.headers.get('strict-transport-security')).toContain('max-age');
});

test('a promo link is saved by a redirect that drops only its own parameter', async ({ shop }) => {
  const open = (path: string) => fetch(shop.url + path, { redirect: 'manual' });
  const answer = await open('/shop?utm_source=a%20b&promo_code=+welcome10&sort=newest');
  expect([answer.status, answer.headers.get('location')]).toEqual([
    302,
    '/shop?utm_source=a%20b&sort=newest',
  ]);
  expect(cookiesOf(answer)).toContain('promo_code=WELCOME10; Max-Age=604800; Path=/; SameSite=Lax');

  const blank = await open('/?promo_code=');
  expect([blank.headers.get('location'), cookiesOf(blank)]).toEqual(['/', []]);
  const [odd] = cookiesOf(
    await open(`/?promo_code=${encodeURIComponent(`;\r\n${'🌿'.repeat(300)}`)}`),
  );
  expect(odd).toMatch(/^promo_code=%3B%0D%0A(%F0%9F%8C%BF)+; Max-Age/);
});

test("the cart's cookie comes with the first add, and again with each page", async ({ shop }) => {
  const { variants } = (await shop.api('GET', '/api/product/vitamin-d3')).body.data;
  const added = await fetch(`${shop.url}/api/cart/add`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ product_variant_id: variants[0].id, quantity: 1 }),
  });
  const cookie = `cart_uuid=${(await added.json()).cart_uuid}`;
  const kept = `${cookie}; Max-Age=604800; Path=/; SameSite=Lax`;
  expect(cookiesOf(added)).toEqual([kept]);
  expect(cookiesOf(await fetch(shop.url, { headers: { cookie } }))).toContain(kept);
});

test("a revoked token takes the remotes' cookies with it, but not a link's new code", async ({
  shop,
}) => {
  const headers = { cookie: 'afiya_token=revoked; cart_uuid=a; promo_code=OLD; placed_orders=A.b' };
  const set = cookiesOf(
    await fetch(`${shop.url}/?promo_code=NEW`, { headers, redirect: 'manual' }),
  );
  expect(set.map((cookie) => cookie.split(';')[0])).toEqual(
    expect.arrayContaining(['afiya_token=', 'cart_uuid=', 'placed_orders=', 'promo_code=NEW']),
  );
});

test('a malformed cart cookie is no cart, and the next add starts one', async ({ shop }) => {
  const headers = { cookie: 'cart_uuid=%E0../x' };
  expect(await (await fetch(`${shop.url}/about`, { headers })).text()).toContain('Cart, 0 items');
  const { variants } = (await shop.api('GET', '/api/product/vitamin-d3')).body.data;
  const line = { uuid: '%E0../x', product_variant_id: variants[0].id, quantity: 1 };
  const added = await post(`${shop.url}/api/cart/add`, line, headers);
  expect((await added.json()).cart_items).toMatchObject([{ quantity: 1 }]);
});
