import { DESKTOP, expect, PHONE, test, visit } from '../fixtures/test';

const BUDGET_BYTES = 152_000;

for (const path of ['/', '/shop', '/product/vitamin-d3']) {
  test(`a first load of ${path} fetches at most 152 kB of JavaScript, in one round`, async ({
    shop,
    newShopper,
  }) => {
    for (const viewport of [PHONE, DESKTOP]) {
      const page = await newShopper({ viewport });
      const scripts: Promise<{ path: string; encoding: string | null; bytes: number }>[] = [];
      page.on('response', (response) => {
        if (!response.headers()['content-type']?.includes('javascript')) return;
        const read = async () => ({
          path: new URL(response.url()).pathname,
          encoding: await response.headerValue('content-encoding'),
          bytes: (await response.request().sizes()).responseBodySize,
        });
        scripts.push(read());
      });

      const html = await (await visit(page, shop.url + path)).text();
      await page.waitForLoadState('networkidle');

      const fetched = await Promise.all(scripts);
      const bytes = fetched.reduce((sum, script) => sum + script.bytes, 0);
      console.log(
        `${path} at ${viewport.width} px: ${(bytes / 1000).toFixed(1)} kB in ${fetched.length} files`,
      );
      expect(fetched.filter((script) => script.path.includes('/ar/'))).toEqual([]);
      expect(bytes).toBeGreaterThan(100_000);
      expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
      expect(fetched.filter(({ encoding }) => encoding !== 'br')).toEqual([]);
      expect(fetched.filter((script) => !html.includes(`"${script.path}"`))).toEqual([]);
    }
  });
}

test('an Arabic page fetches its own messages and fonts, which an English one does not', async ({
  page,
}) => {
  const fetched: Promise<string>[] = [];
  const fonts: string[] = [];
  page.on('response', (response) => {
    if (/\/ar\/[^/]+\.js$/.test(response.url())) fetched.push(response.text());
    if (/arabic.*\.woff2$/.test(response.url())) fonts.push(response.url());
  });
  await visit(page, '/product/vitamin-d3');
  expect(fonts).toEqual([]);

  await visit(page, '/ar/product/vitamin-d3');
  const messages = (await Promise.all(fetched)).join();
  expect(messages).toContain('أضف إلى السلة');
  for (const elsewhere of ['تأكيد الطلب', 'كلمة المرور', 'مسح الكل'])
    expect(messages).not.toContain(elsewhere);
  expect(fonts).toHaveLength(2);
});
