import { expect, hydrated, test, visit } from '../fixtures/composition-test';
import { serving } from '../fixtures/releases';

test("in the sandbox, a toggle outlines each team's part, and nobody else fetches its code", async ({
  shop,
  page,
}) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await visit(page, '/product/vitamin-d3');
  expect(scripts.join()).not.toContain('outline');

  await page.getByRole('link', { name: 'Show teams' }).click();
  await hydrated(page);
  await expect(page).toHaveURL(/\/product\/vitamin-d3$/);
  for (const remote of ['catalog', 'cart-checkout', 'account']) {
    await expect(
      page.locator(`[data-team="${remote} ${await serving(shop, remote)}"]`).first(),
    ).toBeVisible();
  }

  await page.getByRole('link', { name: 'Hide teams' }).click();
  await expect(page.getByRole('link', { name: 'Show teams' })).toBeVisible();
  await expect(page.locator('[data-team]')).toHaveCount(0);
});
