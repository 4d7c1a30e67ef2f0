import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { expect, expectAccessible, hydrated, test, visit } from '../fixtures/composition-test';
import {
  appending,
  build,
  describing,
  editedBuild,
  pageData,
  promote,
  publish,
  replacing,
  rollBack,
  scaffold,
  SERVER_THROWS_ON_RENDER,
  serving,
} from '../fixtures/releases';
import { ROOT } from '../fixtures/shop';

// These run on the shared shop, and each leaves its releases as it found them.

const HEADING = 'Shop by category';
const renamed = replacing(HEADING, 'Browse the aisles');

function shellFiles() {
  const folder = join(ROOT, 'shell/dist');
  return readdirSync(folder, { recursive: true }).map(
    (name) => `${name} ${statSync(join(folder, `${name}`)).mtimeMs}`,
  );
}

test('a new remote goes from scaffold to shoppers and back, on the same shell', async ({
  shop,
  page,
  scratch,
  newShopper,
}) => {
  const before = shellFiles();
  const folders = [await scaffold('gift-cards', scratch), await scaffold('journal', scratch)];

  await test.step('its own test passes, and it builds', async () => {
    const projects = join(ROOT, 'tools/build/jest/projects.js');
    const config = join(dirname(folders[0]), 'jest.config.mjs');
    writeFileSync(
      config,
      `import { browserProject } from '${projects}';
      export default { ...browserProject(''), rootDir: '${ROOT}', roots: ['${folders[0]}'] };`,
    );
    const jest = [
      '--experimental-vm-modules',
      join(ROOT, 'node_modules/jest/bin/jest.js'),
      '-c',
      config,
    ];
    const [{ stderr }] = await Promise.all([
      promisify(execFile)(process.execPath, jest),
      ...folders.map(build),
    ]);
    expect(stripVTControlCharacters(stderr)).toMatch(/Tests: +1 passed, 1 total/);
  });

  const release = await publish(shop, join(folders[0], 'dist'));
  expect((await shop.api('GET', '/gift-cards')).status).toBe(404);
  const olderTab = await newShopper();
  await visit(olderTab, `${shop.url}/about`);
  await promote(shop, 'gift-cards', release);

  await test.step('the server renders its page and its fill', async () => {
    const { status, body } = await shop.api('GET', '/gift-cards');
    expect(status).toBe(200);
    expect(body).toMatch(/<h1[^>]*>Gift cards<\/h1>/);
    await visit(page, '/');
    await page.getByRole('contentinfo').getByRole('link', { name: 'Gift cards' }).click();
    await page.getByRole('button', { name: 'Say hello' }).click();
    await expect(page.getByText('Hello from Gift cards')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('a tab that is older than the page loads it whole', async () => {
    await olderTab.evaluate(() => {
      history.pushState({ idx: 1 }, '', '/gift-cards');
      dispatchEvent(new PopStateEvent('popstate', { state: history.state }));
    });
    await expect(olderTab.getByRole('heading', { name: 'Gift cards' })).toBeVisible();
  });

  await test.step('two remotes that expose the same source paths each show their own', async () => {
    await promote(shop, 'journal', await publish(shop, join(folders[1], 'dist')));
    for (const order of [
      ['Journal', 'Gift cards'],
      ['Gift cards', 'Journal'],
    ]) {
      await visit(page, '/about');
      for (const name of order) {
        await page.getByRole('contentinfo').getByRole('link', { name }).click();
        await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
      }
    }
    expect((await shop.api('GET', '/journal')).body).toMatch(/<h1[^>]*>Journal<\/h1>/);
  });

  await rollBack(shop, 'journal');
  await rollBack(shop, 'gift-cards');
  const gone = await shop.api('GET', '/gift-cards');
  expect(gone.status).toBe(404);
  expect(gone.body).not.toContain('Gift cards');
  expect(shellFiles()).toEqual(before);
  expect(() => process.kill(shop.processes.shell, 0)).not.toThrow();
  const history = await shop.afiya('release', 'history', 'gift-cards', '--json');
  expect(history.json.map(({ action }) => action)).toEqual([
    'rolled back',
    'promoted',
    'published',
  ]);
});

test('the build refuses an import that the shell does not supply', async ({ scratch }) => {
  const folder = await scaffold('greedy', scratch);
  const fill = join(folder, 'src/fills/footer-link.tsx');
  writeFileSync(fill, readFileSync(fill, 'utf8').replace('{ Link }', '{ Form as Link }'));
  await expect(build(folder)).rejects.toThrow(
    'src/fills/footer-link.tsx imports Form from react-router',
  );
});

test('promotion is refused with the reason, and the shop goes on', async ({ shop, scratch }) => {
  const needing = (name: string, range: string) =>
    describing((release) => (release.requires[name] = range));
  const onLoad = (code: string) => appending('server/container.cjs', code);
  const live = await serving(shop, 'account');

  for (const [edit, reason] of [
    [needing('react', '^20.0.0'), /It needs react \^20\.0\.0, but the shell supplies 19\./],
    [needing('@afiya/platform', '^2.0.0'), /It needs @afiya\/platform \^2\.0\.0/],
    [
      needing('@module-federation/runtime-core', '^3.0.0'),
      /It needs @module-federation\/runtime-core \^3/,
    ],
    [
      describing((release) => (release.routes[0].path = '/shop/:slug')),
      /clashes with catalog's \/shop\/:tag/,
    ],
    [
      describing((release) => (release.routes[0].module = './pages/gone')),
      /module \.\/pages\/gone is missing/,
    ],
    [onLoad('throw new Error("No luck")'), /Its container fails to load: No luck/],
    [
      onLoad('for (const all = []; ; ) all.push(new Array(1e6).fill(1));'),
      /fails to load: .*memory/,
    ],
  ] as const) {
    const release = await publish(shop, editedBuild('account', scratch, edit));
    const promotion = await shop.afiya('release', 'promote', 'account', release);
    expect(promotion).toMatchObject({ code: 1, stderr: expect.stringMatching(reason) });
  }

  const unfit = await publish(shop, editedBuild('account', scratch, needing('react', '^20.0.0')));
  expect(await shop.afiya('release', 'check', 'account', unfit)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('It needs react'),
  });
  expect((await shop.afiya('release', 'check', 'account', live, '--json')).json.problems).toEqual(
    [],
  );
  expect(await serving(shop, 'account')).toBe(live);
});

test('every bundled release passes the checks that a team would face', async ({ shop }) => {
  for (const { remote, live } of (await shop.afiya('release', 'list', '--json')).json) {
    if (!live) continue;
    expect((await shop.afiya('release', 'check', remote, live, '--json')).json.problems).toEqual(
      [],
    );
  }
});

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
  const draw = () =>
    Promise.all(browsers.map((id) => serving(shop, 'catalog', `afiya_canary=${id}`)));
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
  const canary = await publish(shop, editedBuild('account', scratch, SERVER_THROWS_ON_RENDER));
  await shop.afiya('release', 'promote', 'account', canary, '--percent', '50');

  const lastEntry = async () => {
    await Promise.all(Array.from({ length: 10 }, () => shop.api('GET', '/about')));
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
