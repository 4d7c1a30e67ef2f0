import { expect, test } from '../../fixtures/test';
import { structuredData, title } from './catalog-page';

test.use({ javaScriptEnabled: false });

const locations = (xml: string, element: string) =>
  xml.match(new RegExp(`(?<=<${element}>)[^<]+`, 'g')) ?? [];

test('every URL in the sitemap answers 200, and is its own canonical', async ({ shop }) => {
  const robots = await (await fetch(`${shop.url}/robots.txt`)).text();
  const urls = locations(await (await fetch(/Sitemap: (.+)/.exec(robots)![1])).text(), 'loc');
  expect(urls.length).toBeGreaterThan(200);

  const waiting = [...urls];
  const crawl = async () => {
    for (let url = waiting.pop(); url; url = waiting.pop()) {
      const response = await fetch(url, { redirect: 'manual' });
      const canonical = /<link rel="canonical" href="([^"]+)"/.exec(await response.text())?.[1];
      expect([response.status, canonical]).toEqual([200, url]);
    }
  };
  await Promise.all([crawl(), crawl(), crawl()]);
});

test("a product's tags, structured data and feed item equal its page", async ({
  page,
  shop,
  request,
}) => {
  await page.goto('/product/krill-oil?utm_source=mail');
  const url = `${shop.url}/product/krill-oil`;
  const meta = (name) => page.locator(`head meta:is([name="${name}"],[property="${name}"])`);
  await expect(page).toHaveTitle('Krill Oil | Afiya');
  await expect(page.locator('head link[rel=canonical]')).toHaveAttribute('href', url);
  await expect(meta('og:url')).toHaveAttribute('content', url);
  await expect(page.getByRole('article')).toContainText(
    (await meta('description').getAttribute('content'))!,
  );
  const picture = await request.get((await meta('og:image').getAttribute('content'))!);
  expect(picture.headers()['content-type']).toBe('image/webp');

  const { name, offers } = await structuredData(page, 'Product');
  await expect(title(page)).toHaveText(name);
  const [price, former] = [offers.price, offers.priceSpecification.price];
  await expect(page.getByRole('article')).toContainText(`AED ${price}, was AED ${former}`);

  const { itemListElement } = await structuredData(page, 'BreadcrumbList');
  const crumbs = page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('listitem');
  await expect(crumbs).toHaveText(itemListElement.map((crumb) => crumb.name));

  const feed = await (await request.get('/merchant-feed.xml')).text();
  const [item] = feed
    .split('<item>')
    .find((each) => each.includes(`<g:link>${url}<`))!
    .split('<g:shipping>');
  expect([locations(item, 'g:sale_price'), locations(item, 'g:price')]).toEqual([
    [`${price} AED`],
    [`${former} AED`],
  ]);
});

test('the home page names the shop, and searches and filtered lists are not indexed', async ({
  page,
  shop,
}) => {
  await page.goto('/');
  expect(await structuredData(page, 'Organization')).toMatchObject({
    name: 'Afiya',
    url: `${shop.url}/`,
  });
  for (const path of ['/search?q=zinc', '/shop?brand=nahaar']) {
    await page.goto(path);
    await expect(page.locator('head meta[name=robots]')).toHaveAttribute('content', 'noindex');
  }
});
