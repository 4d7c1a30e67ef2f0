import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import webpack from 'webpack';
import { expect, expectAccessible, test, visit } from '../fixtures/composition-test';
import { editedCopy, promote, publish, rollBack } from '../fixtures/releases';
import { ROOT } from '../fixtures/shop';
import config from '../fixtures/stock-remote/webpack.config.js';

const SOURCE = join(ROOT, 'e2e/fixtures/stock-remote');

async function buildStockRemote(path: string) {
  const stats: any = await promisify(webpack)({
    ...config,
    infrastructureLogging: { level: 'error' },
    output: { ...config.output, path },
  });
  expect(stats.compilation.errors).toEqual([]);
  copyFileSync(join(SOURCE, 'afiya.json'), join(path, 'afiya.json'));
  return path;
}

test('a stock Module Federation build is previewed, promoted and rolled back', async ({
  shop,
  page,
  scratch,
}) => {
  const release = await publish(shop, await buildStockRemote(scratch));
  const preview = await shop.operator('POST', `/api/operator/releases/quiz/${release}/preview`, {});
  await visit(page, preview.body.url);
  await page.getByRole('link', { name: 'Take the quiz' }).click();
  await expect(page.getByRole('heading', { name: 'A quiz on sleep' })).toBeVisible();
  expect((await shop.api('GET', '/quiz/sleep')).status).toBe(404);
  await page.context().clearCookies();

  await promote(shop, 'quiz', release);
  let arrive;
  const held = new Promise((resolve) => (arrive = resolve));
  await page.route('**/remoteEntry.js', (route) => held.then(() => route.continue()));
  await page.goto('/quiz/iron', { waitUntil: 'domcontentloaded' });
  const footerTop = async () => (await page.getByRole('contentinfo').boundingBox())!.y;
  const kept = await footerTop();
  arrive();

  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('color', 'rgb(1, 2, 3)');
  expect(await footerTop()).toBe(kept);
  await page.getByRole('button', { name: 'Score: 0' }).click();
  await expect(page.getByRole('button', { name: 'Score: 1' })).toBeVisible();
  await expectAccessible(page);

  await rollBack(shop, 'quiz');
  expect((await shop.api('GET', '/quiz/iron')).status).toBe(404);
});

test('two stock builds of the same name each run their own chunks in one page', async ({
  shop,
  page,
  scratch,
}) => {
  const quiz = await buildStockRemote(join(scratch, 'quiz'));
  // As if from a copy of the project: its container, its chunks' global and their numbers are the same.
  const poll = editedCopy(quiz, scratch, (text, path) =>
    path === 'afiya.json'
      ? text.replaceAll('quiz', 'poll')
      : text.replace(/(Take the|A) quiz/, '$1 poll').replace('/quiz/sleep', '/poll/sleep'),
  );
  await promote(shop, 'quiz', await publish(shop, quiz));
  await promote(shop, 'poll', await publish(shop, poll));
  try {
    // Neither fill's chunk arrives until both have been asked for.
    const held: (() => Promise<void>)[] = [];
    await page.route('**/stock/*.js', async (route) => {
      const response = await route.fetch();
      if (!(await response.text()).includes('Take the')) return route.fulfill({ response });
      held.push(() => route.fulfill({ response }));
    });
    await page.goto('/quiz/iron', { waitUntil: 'domcontentloaded' });
    await expect.poll(() => held.length).toBe(2);
    for (const arrive of held) await arrive();
    await page.unrouteAll({ behavior: 'wait' });

    await expect(page.getByRole('heading', { name: 'A quiz on iron' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Take the quiz' })).toBeVisible();
    await page.getByRole('link', { name: 'Take the poll' }).click();
    await expect(page.getByRole('heading', { name: 'A poll on sleep' })).toBeVisible();
  } finally {
    for (const remote of ['quiz', 'poll']) await rollBack(shop, remote);
  }
});

test("a bundled remote's mf-manifest.json names its entry and what it exposes", async ({
  shop,
}) => {
  const { body } = await shop.operator('GET', '/api/operator/releases');
  const { live } = body.data.find(({ remote }) => remote === 'catalog');
  const base = `/releases/catalog/${live}/web`;
  const { metaData, exposes } = (await shop.api('GET', `${base}/mf-manifest.json`)).body;
  const { assets } = exposes.find(({ name }) => name === 'pages/content/page');
  for (const file of [metaData.remoteEntry.name, assets.js.sync[0]])
    expect((await shop.api('GET', `${base}/${file}`)).status).toBe(200);
});
