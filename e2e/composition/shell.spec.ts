import { randomUUID } from 'node:crypto';
import { get } from 'node:http';
import { DESKTOP, expect, expectAccessible, test, visit } from '../fixtures/composition-test';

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

test("the shell's own calls refuse a body that is too deep or too large, with the usual headers", async ({
  shop,
}) => {
  const bodies = {
    422: `{"token":${'['.repeat(20_000)}${']'.repeat(20_000)}}`,
    413: `"${'x'.repeat(70_000)}"`,
  };
  for (const path of ['/session/login', '/shell/inspect']) {
    for (const [status, body] of Object.entries(bodies)) {
      const headers = { 'content-type': 'application/json' };
      const answer = await fetch(shop.url + path, { method: 'POST', body, headers });
      expect(answer.status).toBe(Number(status));
      expect(Object.fromEntries(answer.headers)).toMatchObject({
        'cache-control': 'private, no-store',
        'x-content-type-options': 'nosniff',
        'x-frame-options': 'DENY',
      });
    }
  }
});

test('a write from another origin is refused', async ({ shop }) => {
  for (const path of ['/session/logout', '/api/cart/add']) {
    const answer = await post(shop.url + path, {}, { origin: 'https://other.invalid' });
    expect([answer.status, (await answer.json()).code]).toEqual([403, 'foreign_origin']);
  }
});

test("odd paths get a 4xx or a redirect within the shop, and never reach the API's internal calls", async ({
  shop,
}) => {
  // Not fetch, which would tidy the path first.
  const ask = (path: string) =>
    new Promise((resolve) =>
      get(shop.url, { path }, (answer) =>
        resolve([answer.resume().statusCode, answer.headers.location]),
      ),
    );

  expect(await ask('/product/%zz')).toEqual([400, undefined]);
  expect(await ask('//other.invalid/shop')).toEqual([308, '/other.invalid/shop']);
  expect(await ask('/\\other.invalid')).toEqual([308, '/other.invalid']);
  for (const path of [
    '/internal',
    '/api/../internal',
    '/api/%2e%2e/internal',
    '/media/../internal',
  ]) {
    expect(await ask(`${path}/releases/registry`), path).toEqual([404, undefined]);
  }
});

test('an unknown path gets the 404 screen, with its text as text and a way back', async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 404/);
  expect((await visit(page, '/no/<b>such page')).status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'This page could not be found' })).toBeVisible();
  await expect(page.getByText('Page not found: /no/<b>such page')).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize(DESKTOP);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Go Back' }).click();
  await expect(page).toHaveURL('/');
});

test('a slow navigation shows the brand loader, and then moves the focus to the new page', async ({
  page,
}) => {
  await visit(page, '/about');
  let answer!: () => void;
  const held = new Promise<void>((resolve) => (answer = resolve));
  await page.route('**/api/product/products*', (route) => held.then(() => route.continue()));

  await page.getByRole('contentinfo').getByRole('link', { name: 'All products' }).press('Enter');
  await expect(page.getByRole('progressbar', { name: 'Loading the page' })).toBeVisible();
  answer();

  await expect(page.getByRole('progressbar', { name: 'Loading the page' })).toHaveCount(0);
  await expect(page.getByRole('main')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('the first key press offers to skip to the content', async ({ page }) => {
  await visit(page, '/about');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});
