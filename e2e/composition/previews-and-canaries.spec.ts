import { expect, test, visit } from '../fixtures/composition-test';
import {
  appending,
  editedBuild,
  pageData,
  promote,
  publish,
  replacing,
  rollBack,
  serving,
} from '../fixtures/releases';

// These run on the shared shop, and each leaves its releases as it found them.

const HEADING = 'Shop by category';
const renamed = replacing(HEADING, 'Browse the aisles');

test('a preview link shows a release to that browser only', async ({
  shop,
  page,
  scratch,
  newShopper,
  consoleErrors,
}) => {
  const release = await publish(shop, editedBuild('catalog', scratch, renamed));
  const { url } = (await shop.afiya('release', 'preview', 'catalog', release, '--json')).json;

  await visit(page, url);
  await expect(page.getByRole('heading', { name: 'Browse the aisles' })).toBeVisible();
  await expect(page.getByText(`Previewing catalog ${release}`)).toBeVisible();
  expect(page.url()).toBe(`${shop.url}/`);

  const other = await newShopper();
  consoleErrors.allow(/403/);
  expect((await other.goto(`${url}x`))!.status()).toBe(403);
  await visit(other, shop.url);
  await expect(other.getByRole('heading', { name: HEADING })).toBeVisible();

  await page.getByRole('link', { name: 'End preview' }).click();
  await expect(page.getByRole('heading', { name: HEADING })).toBeVisible();
});

test('a canary serves a sticky share, on the server and in the browser, and is counted', async ({
  shop,
  scratch,
  newShopper,
}) => {
  const live = await serving(shop, 'catalog');
  const canary = await publish(shop, editedBuild('catalog', scratch, renamed));
  await shop.afiya('release', 'promote', 'catalog', canary, '--percent', '30');
  await expect
    .poll(async () => (await fetch(shop.url)).headers.get('set-cookie'))
    .toContain('afiya_canary=');

  const browsers = Array.from({ length: 100 }, (_, at) => `browser-${at}`);
  async function draw() {
    const drawn = [];
    // Ten at a time, since a busy shell sheds a burst of pages that it must render.
    for (let at = 0; at < browsers.length; at += 10)
      drawn.push(
        ...(await Promise.all(
          browsers.slice(at, at + 10).map((id) => serving(shop, 'catalog', `afiya_canary=${id}`)),
        )),
      );
    return drawn;
  }
  const served = await draw();
  expect(await draw()).toEqual(served);
  // Four standard deviations either way, since the draw depends on the release's id.
  expect(Math.abs(served.filter((id) => id === canary).length - 30)).toBeLessThan(19);

  for (const [release, heading] of [
    [canary, 'Browse the aisles'],
    [live, HEADING],
  ]) {
    const page = await newShopper();
    await page
      .context()
      .addCookies([
        { name: 'afiya_canary', value: browsers[served.indexOf(release)], url: shop.url },
      ]);
    await visit(page, `${shop.url}/about`);
    await page.getByRole('banner').getByRole('link', { name: 'Afiya' }).click();
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
  }
  const counted = async () => {
    const { body } = await shop.operator('GET', '/api/operator/releases');
    return body.data.flatMap(({ releases }) => releases).find(({ release }) => release === canary)
      .views;
  };
  await expect.poll(counted).toBeGreaterThan(2 * served.filter((id) => id === canary).length);

  await shop.afiya('release', 'rollback', 'catalog');
  await expect
    .poll(() => serving(shop, 'catalog', `afiya_canary=${browsers[served.indexOf(canary)]}`))
    .toBe(live);
});

test('a canary that fails on the server is withdrawn by itself', async ({ shop, scratch }) => {
  const live = await serving(shop, 'account');
  // Only on a page that its promotion does not try.
  const failing = appending(
    'server/container.cjs',
    `const real = module.exports;
    const preload = ({ url }) => { if (url.pathname === '/shop/brand') throw new Error('Broken on purpose'); };
    module.exports = { init: real.init, get: (name) => real.get(name).then((make) => () => ({ ...make(), preload })) };`,
  );
  const canary = await publish(shop, editedBuild('account', scratch, failing));
  await shop.afiya('release', 'promote', 'account', canary, '--percent', '50');

  const lastEntry = async () => {
    await Promise.all(Array.from({ length: 10 }, () => shop.api('GET', '/shop/brand')));
    return (await shop.operator('GET', '/api/operator/releases/history')).body.data[0];
  };
  await expect
    .poll(lastEntry)
    .toMatchObject({ actor: 'canary guard', action: 'withdrawn', release: canary });
  await expect.poll(async () => (await fetch(shop.url)).headers.get('set-cookie')).toBeNull();
  expect(await serving(shop, 'account')).toBe(live);
  expect(shop.log()).toMatch(
    new RegExp(`Broken on purpose.*"remote":"account","release":"${canary}"`),
  );
});

test('pages that load throughout a promotion and a rollback hydrate with the release that rendered them', async ({
  shop,
  page,
  scratch,
}) => {
  const live = await serving(shop, 'catalog');
  const next = await publish(shop, editedBuild('catalog', scratch, renamed));
  const seen: string[] = [];
  let isDone = false;

  async function keepLoading() {
    while (!isDone) {
      const response = await visit(page, '/');
      const { release } = pageData(await response.text()).snapshot.find(
        ({ remote }) => remote === 'catalog',
      );
      expect(response.status()).toBe(200);
      await expect(
        page.getByRole('heading', { name: release === next ? 'Browse the aisles' : HEADING }),
      ).toBeVisible();
      if (seen.at(-1) !== release) seen.push(release);
    }
  }
  async function releaseAndRegret() {
    await expect.poll(() => seen).toEqual([live]);
    await promote(shop, 'catalog', next);
    await expect.poll(() => seen).toEqual([live, next]);
    await rollBack(shop, 'catalog');
    await expect.poll(() => seen).toEqual([live, next, live]);
  }
  await Promise.all([keepLoading(), releaseAndRegret().finally(() => (isDone = true))]);
});
