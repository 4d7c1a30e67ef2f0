import { expect, test, visit } from '../fixtures/test';

test('the back office costs shoppers no bytes, and is shut to them', async ({ shop, page }) => {
  const { json: remotes } = await shop.afiya('release', 'list', '--json');
  expect(remotes).toContainEqual(
    expect.objectContaining({ remote: 'backoffice', live: expect.any(String) }),
  );
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));

  for (const path of ['/', '/product/vitamin-d3', '/login']) {
    const html = await (await visit(page, path)).text();
    expect(html).toContain('cart-checkout');
    expect(html).not.toMatch(/backoffice|\/admin/);
  }
  await visit(page, '/admin/orders');
  await expect(page).toHaveURL('/login?return_to=%2Fadmin%2Forders');
  expect(requested.filter((url) => url.includes('backoffice'))).toEqual([]);
});
