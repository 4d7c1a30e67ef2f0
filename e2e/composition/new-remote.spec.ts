import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { expect, expectAccessible, test, visit } from '../fixtures/composition-test';
import { build, promote, publish, rollBack, scaffold } from '../fixtures/releases';
import { ROOT } from '../fixtures/shop';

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
