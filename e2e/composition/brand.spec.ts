import { expect, expectAccessible, hydrated, test, visit } from '../fixtures/test';

test('a new brand reaches an open tab at its next page, and a page that was cached', async ({
  page,
  request,
  changeSettings,
}) => {
  for (let time = 0; time < 3; time += 1) await request.get('/product/vitamin-d3');
  await visit(page, '/product/vitamin-d3');
  await changeSettings({
    shop_name: 'Noor',
    theme_primary: '#402080',
    theme_accent: '#ffb199',
    theme_fonts: 'modern',
  });

  await page.getByRole('banner').getByRole('link', { name: 'Afiya' }).click();
  const wordmark = page.getByRole('banner').getByRole('link', { name: 'Noor' });
  await expect(wordmark).toHaveCSS('color', 'rgb(64, 32, 128)');
  await expect(wordmark.locator('svg')).toHaveCount(0);
  await expect(page.locator('link[as=font]').last()).toHaveAttribute('href', /outfit/);
  await hydrated(page);

  await visit(page, '/product/vitamin-d3');
  const add = page.getByRole('button', { name: 'Add to cart', exact: true }).first();
  await expect(add).toHaveCSS('background-color', 'rgb(64, 32, 128)');
  await expectAccessible(page);
  expect(await (await request.get('/favicon.ico')).text()).toContain('>N</text>');
});
