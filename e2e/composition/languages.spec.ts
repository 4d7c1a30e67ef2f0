import { expect, test } from '../fixtures/test';

const PATHS = ['/', '/shop', '/product/vitamin-d3', '/faq', '/about'];

const htmlOf = async (url: string) => (await fetch(url, { redirect: 'manual' })).text();
const linksIn = (html: string) =>
  Object.fromEntries(
    [...html.matchAll(/<link rel="alternate" hrefLang="([^"]+)" href="([^"]+)"/gi)].map(
      ([, name, href]) => [name, href],
    ),
  );

test("of 200 interleaved requests in two languages, none has the other's words", async ({
  shop,
}) => {
  const pages: { isArabic: boolean; html: string }[] = [];
  let next = 0;
  async function ask() {
    for (let at = next++; at < 200; at = next++) {
      const isArabic = at % 2 === 1;
      // Some addresses are new and some repeat, so that both fresh and reused pages are among them.
      const address = `${isArabic ? '/ar' : ''}${PATHS[at % 5]}?n=${at % 30}`;
      pages.push({ isArabic, html: await htmlOf(shop.url + address) });
    }
  }
  await Promise.all(Array.from({ length: 8 }, ask));

  expect(pages).toHaveLength(200);
  for (const { isArabic, html } of pages) {
    if (isArabic) {
      expect(html).toContain('<html lang="ar" dir="rtl">');
      expect(html).toContain('السلة، فارغة');
      const markup = html.split('<template>')[0];
      expect(markup).not.toMatch(/>[^<{]*\b(AED|Sign in|Add to cart|delivery|products)\b[^<]*</);
    } else {
      expect(html).toContain('Cart, 0 items');
      // The switch, and the shop's Arabic name and address among its settings.
      const rest = html.replace('العربية', '').replace(/"\w+_ar":"[^"]*"/g, '');
      expect(rest).not.toMatch(/[ء-ي]/);
    }
  }
});

test('each page names both languages, and is its own canonical', async ({ shop }) => {
  for (const path of ['/product/vitamin-d3', '/login', '/cart']) {
    const both = {
      'en-AE': shop.url + path,
      'ar-AE': `${shop.url}/ar${path}`,
      'x-default': shop.url + path,
    };
    expect(linksIn(await htmlOf(both['en-AE']))).toEqual(both);
    expect(linksIn(await htmlOf(both['ar-AE']))).toEqual(both);
  }
  const url = `${shop.url}/ar/product/vitamin-d3`;
  expect(await htmlOf(url)).toContain(`<link rel="canonical" href="${url}"`);
});

test('only the address chooses the language, and redirects keep it', async ({
  shop,
  changeSettings,
}) => {
  const get = (path: string) =>
    fetch(shop.url + path, { redirect: 'manual', headers: { 'accept-language': 'ar' } });
  const leadsTo = async (path: string) => (await get(path)).headers.get('location');

  expect(await (await get('/shop')).text()).toContain('<html lang="en" dir="ltr">');
  expect(await leadsTo('/ar/account/order')).toBe('/ar/login?return_to=%2Faccount%2Forder');
  expect(await leadsTo('/ar/checkout')).toBe('/ar/shop');
  expect(await leadsTo('/ar/admin/orders')).toBe('/admin/orders');
  expect(await (await get('/ar/merchant-feed.xml')).text()).toContain(`${shop.url}/ar/product/`);

  await changeSettings({ languages: 'en' });
  expect((await get('/ar/shop')).status).toBe(404);
  expect((await get('/ar/merchant-feed.xml')).status).toBe(404);
  expect(await (await get('/shop')).text()).not.toMatch(/hreflang/i);
});
