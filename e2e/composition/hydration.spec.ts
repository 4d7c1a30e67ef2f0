import { expect, test, visit } from '../fixtures/test';

test('a page hydrates without fetching its data again', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) =>
    fetched.push(`${request.method()} ${new URL(request.url()).pathname}`),
  );
  await visit(page, '/');
  await page.waitForLoadState('networkidle');
  expect(fetched.filter((request) => /^GET \/(api|session)/.test(request))).toEqual([]);
  expect(fetched.length).toBe(new Set(fetched).size);
});
