import type { Page } from '@playwright/test';
import { addToCart, cartButton } from '../fixtures/shopping';
import { expect, test, visit } from '../fixtures/test';

const PRODUCT = '/product/vitamin-d3';

test('pages hydrate without fetching their data, or any file, a second time', async ({ page }) => {
  await addToCart(page, PRODUCT);
  for (const path of ['/', '/shop', PRODUCT, '/checkout', '/login']) {
    const fetched: string[] = [];
    const tab = await page.context().newPage();
    tab.on('request', (request) => {
      if (request.method() === 'GET' && request.resourceType() !== 'image')
        fetched.push(new URL(request.url()).pathname);
    });
    await visit(tab, path);
    await tab.waitForLoadState('networkidle');

    // The featured codes are no part of the server's page: checkout asks for them afterwards.
    const firstAsked = path === '/checkout' ? ['/api/coupon'] : [];
    expect(
      fetched.filter((each) => /^\/(api|session)/.test(each)),
      path,
    ).toEqual(firstAsked);
    expect(fetched, path).toEqual([...new Set(fetched)]);
    await tab.close();
  }
});

test('only what carries the nonce runs, and each page has a new one', async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/Content Security Policy/);
  await page.route('**/about', async (route) => {
    const response = await route.fetch();
    const injected =
      '<script>window.injected = true</script><style>h1{display:none}</style></body>';
    await route.fulfill({ response, body: (await response.text()).replace('</body>', injected) });
  });
  const policies = [await visit(page, '/'), await visit(page, '/about')].map(
    (response) => response.headers()['content-security-policy'],
  );

  expect(await page.evaluate(() => 'injected' in window)).toBe(false);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  expect(policies[0]).not.toBe(policies[1]);
  expect(policies[0]).not.toContain('unsafe');
});

/** Every computed property of the page's frame and first card, leaving out nothing. */
function computedStyles(page: Page) {
  return page
    .locator('header, header *, main h1, main li:first-child, main li:first-child *, footer')
    .evaluateAll((elements) =>
      elements.map((element) => {
        const style = getComputedStyle(element);
        return `${element.tagName} ${[...style]
          .sort()
          .map((name) => `${name}:${style.getPropertyValue(name)}`)
          .join(';')}`;
      }),
    );
}

test('/shop looks the same opened directly, after every other remote, and with scripts off', async ({
  shop,
  page,
  newShopper,
}) => {
  const settled = async (shown: Page) => {
    await expect(shown.getByRole('list', { name: 'Products' })).toBeVisible();
    await shown.waitForLoadState('networkidle');
    return computedStyles(shown);
  };
  await addToCart(page, PRODUCT);
  const cookies = await page.context().cookies();

  await page.getByRole('dialog').getByRole('link', { name: 'Checkout' }).click();
  await page.getByRole('banner').getByRole('link', { name: 'Afiya' }).click();
  await page.getByRole('banner').getByRole('link', { name: 'Sign in' }).click();
  await expect(page).toHaveURL(/\/login/);
  await page.getByRole('contentinfo').getByRole('link', { name: 'All products' }).click();
  await page.mouse.move(0, 0);
  const afterOthers = await settled(page);
  expect(afterOthers.length).toBeGreaterThan(20);

  for (const javaScriptEnabled of [true, false]) {
    const direct = await newShopper({ javaScriptEnabled });
    await direct.context().addCookies(cookies);
    await direct.goto(`${shop.url}/shop`);
    expect(await settled(direct), `scripts ${javaScriptEnabled ? 'on' : 'off'}`).toEqual(
      afterOthers,
    );
  }
});

test('a server in UTC and en-US and a browser in Dubai and ar-AE show the same prices and times', async ({
  shop,
  newShopper,
}) => {
  const page = await newShopper({ locale: 'ar-AE', timezoneId: 'Asia/Dubai' });
  await addToCart(page, shop.url + PRODUCT);
  await expect(cartButton(page)).toHaveAccessibleName(/1 item/);

  for (const path of [PRODUCT, '/checkout']) {
    const html = await (await visit(page, shop.url + path)).text();
    await page.waitForLoadState('networkidle');
    const figures = (text: string) =>
      text.match(/AED [\d,]+\.\d\d|\d+:\d\d [AP]M|\w{3} \d+ \w{3}\b/g)!;
    const sent = figures(
      /<main.*<\/main>/s.exec(html)![0].replace(/<script.*?<\/script>|<[^>]*>/gs, ''),
    );
    const shown = (await page.getByRole('main').textContent())!;

    expect(sent).toContain('AED 49.00');
    expect(sent.filter((figure) => !shown.includes(figure))).toEqual([]);
    expect(shown).not.toMatch(/[٠-٩]/);
  }
});
