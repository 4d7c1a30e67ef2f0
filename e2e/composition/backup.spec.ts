import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, visit } from '../fixtures/composition-test';
import { runAfiya } from '../fixtures/shop';

test('a running shop is backed up, and opens again from that file with its pictures and releases', async ({
  shop,
  openShop,
  scratch,
  page,
}) => {
  const file = join(scratch, 'shop.afiya');
  expect((await shop.afiya('backup', file, '--json')).json).toEqual({
    file,
    bytes: statSync(file).size,
  });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(scratch)).toEqual(['shop.afiya']);
  expect((await shop.afiya('backup', join(scratch, 'no/such'))).stderr).toContain(
    'cannot be written: there is no such file or folder',
  );

  const restore = (from: string, AFIYA_DATA: string) =>
    runAfiya(['restore', from, '--json'], { AFIYA_DATA });
  const [data, cut] = [join(scratch, 'data'), join(scratch, 'cut.afiya')];
  writeFileSync(cut, readFileSync(file).subarray(0, -100));
  expect(await restore(cut, data)).toMatchObject({
    code: 1,
    json: { message: expect.stringContaining('is cut short') },
  });
  expect(existsSync(data)).toBe(false);
  expect((await restore(file, shop.dataFolder)).stderr).toContain('in use');

  expect(await restore(file, data)).toMatchObject({ code: 0, stderr: '' });
  // With no releases of its own, so that the pages can only come from the backup's.
  const restored = await openShop({ AFIYA_DATA: data, AFIYA_BUNDLED_RELEASES: ':' });
  const list = '/api/product/products?sort=price_asc';
  expect((await restored.api('GET', list)).body).toEqual((await shop.api('GET', list)).body);
  await visit(page, `${restored.url}/shop`);
  const picture = page.getByRole('list', { name: 'Products' }).locator('img').first();
  await expect(picture).not.toHaveJSProperty('naturalWidth', 0);
  await restored.stop();
});
