import { expect, test } from '../fixtures/composition-test';

// What must hold with no script at all, so these speak HTTP alone.

const cookiesOf = (answer: Response) => answer.headers.getSetCookie();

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

test('a page tells Safari to make no links, and a malformed address gets a page', async ({
  shop,
}) => {
  expect((await shop.api('GET', '/')).body).toContain(
    'name="format-detection" content="telephone=no',
  );
  expect(await shop.api('GET', '/shop/%E0%A4%A')).toMatchObject({
    status: 400,
    body: expect.stringContaining('<p>This address is not valid.</p>'),
  });
  expect((await shop.api('GET', '/api/product/%E0%A4%A')).body.code).toBe('bad_request');
});
