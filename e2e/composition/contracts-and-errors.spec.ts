import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, visit } from '../fixtures/composition-test';
import { newCustomer } from '../fixtures/customers';
import { build, promote, publish, rollBack } from '../fixtures/releases';
import { ROOT } from '../fixtures/shop';

test('a built release is refused for a field that the API lacks, and its error leads to its source', async ({
  shop,
  page,
  scratch,
  consoleErrors,
}) => {
  cpSync(join(ROOT, 'e2e/fixtures/points-remote'), scratch, { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(scratch, 'node_modules'));
  writeFileSync(join(scratch, 'package.json'), '{"type":"module"}');
  const dist = await build(scratch);
  const { endpoints, ...unrecorded } = JSON.parse(readFileSync(join(dist, 'release.json'), 'utf8'));

  expect(Object.keys(endpoints)).toEqual(['GET /api/product/:slug', 'GET /api/settings']);
  expect(await shop.afiya('release', 'promote', 'points', await publish(shop, dist))).toMatchObject(
    {
      code: 1,
      stderr: expect.stringContaining(
        'GET /api/product/:slug: data.points is needed but is not sent',
      ),
    },
  );

  // As an older build tool would have left it.
  writeFileSync(join(dist, 'release.json'), JSON.stringify(unrecorded));
  const release = await publish(shop, dist);
  await promote(shop, 'points', release);
  try {
    for (const path of ['/', '/product/vitamin-d3']) {
      const { body } = await shop.api('GET', path);
      expect(body).toContain('Points, given');
      expect(body).not.toMatch(/backoffice|\/admin/);
    }

    consoleErrors.allow(/No points for/);
    await newCustomer(shop, page);
    await visit(page, '/account/points/4417?secret=1');
    await expect(page.getByRole('navigation', { name: 'Your account' })).toBeVisible();
    await page.getByRole('button', { name: 'Spend' }).click();
    const read = (path: string) => async () =>
      (await shop.operator('GET', `/api/operator/releases${path}`)).body.data;
    await expect.poll(read('/points/errors')).toHaveLength(1);
    expect((await shop.afiya('release', 'errors', 'points', '--json')).json).toMatchObject([
      {
        release,
        message: 'No points for [email]',
        stack: expect.stringMatching(/^at src\/account-page\.tsx:8:\d+/),
        route: '/account/points/:card',
        count: 1,
      },
    ]);

    await page.waitForFunction(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('/vitals.js')),
    );
    await page.getByRole('heading', { name: 'Your points' }).click();
    await page.goto('about:blank');
    await expect
      .poll(read('/vitals?remote=points'))
      .toMatchObject([{ release, lcp: { samples: 1 } }]);
  } finally {
    await rollBack(shop, 'points');
  }
});
