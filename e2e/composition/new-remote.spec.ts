import { execFile } from 'node:child_process';
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, visit } from '../fixtures/composition-test';
import { build, promote, publish, rollBack, scaffold } from '../fixtures/releases';
import { ROOT, runAfiya } from '../fixtures/shop';

function shellFiles() {
  const folder = join(ROOT, 'shell/dist');
  return readdirSync(folder, { recursive: true }).map(
    (name) => `${name} ${statSync(join(folder, `${name}`)).mtimeMs}`,
  );
}

const ONE_PIXEL = Buffer.from('R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAkQBADs=', 'base64');

/** ESM only, with a stylesheet, syntax that old Safari lacks, and a build for Node that cannot be used. */
const PACKAGE = {
  'package.json': JSON.stringify({
    type: 'module',
    sideEffects: false,
    exports: { '.': { node: './node.js', import: './web.js' }, './link.css': './link.css' },
  }),
  'node.js': "export { randomUUID as label } from 'node:crypto';",
  'web.js': "class Card { static { this.label = 'A card'; } }\nexport const { label } = Card;",
  'link.css': '.gift-link { word-spacing: 3px }',
};

/** A picture, a rule that overrides the design system's, and that package. */
function addStyles(folder: string) {
  const at = (path: string) => join(folder, 'src', path);
  const edit = (path: string, from: string, to: string) =>
    writeFileSync(at(path), readFileSync(at(path), 'utf8').replace(from, to));
  writeFileSync(at('pages/home/card.gif'), ONE_PIXEL);
  edit(
    'pages/home/page.tsx',
    'import ',
    "import { label } from 'cards';\nimport card from './card.gif';\nimport ",
  );
  edit('pages/home/page.tsx', '<Button ', '<img src={card} alt={label} /><Button ');
  appendFileSync(
    at('pages/home/page.module.css'),
    '.page { padding-left: 7px; border-image: url(./card.gif) }',
  );
  for (const [file, content] of Object.entries(PACKAGE)) {
    const path = join(folder, 'node_modules/cards', file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  edit('fills/footer-link.tsx', 'import ', "import 'cards/link.css';\nimport ");
  edit('fills/footer-link.tsx', '<Link ', '<Link className="gift-link" ');
}

const pageRoot = (page: Page) => page.getByRole('heading', { level: 1 }).locator('..');

async function expectStyled(page: Page) {
  await expect(pageRoot(page)).toHaveCSS('padding-left', '7px');
  await expect(page.getByRole('link', { name: 'Gift cards' })).toHaveCSS('word-spacing', '3px');
  await expect(page.getByAltText('A card')).toHaveJSProperty('naturalWidth', 1);
  await expect(page.locator('link[rel=stylesheet][integrity]')).toHaveCount(2);
}

test('a new remote goes from scaffold to shoppers and back, on the same shell', async ({
  shop,
  page,
  scratch,
  newShopper,
}) => {
  const before = shellFiles();
  const folders = [
    await scaffold('gift-cards', scratch, ['--dir', 'project']),
    await scaffold('journal', scratch),
  ];
  addStyles(folders[0]);

  await test.step('the shop hands out the kit that the project has', async () => {
    rmSync(join(folders[0], 'kit'), { recursive: true });
    const project = readFileSync(join(folders[0], 'package.json'), 'utf8');
    const update = ['kit', 'update', '--no-install', '--json'];
    const { json } = await runAfiya(update, { AFIYA_URL: shop.url }, folders[0]);
    expect(json.updated).toHaveLength(5);
    expect(readFileSync(join(folders[0], 'package.json'), 'utf8')).toBe(project);
  });

  await test.step('its own test passes, and it builds', async () => {
    const jest = join(ROOT, 'node_modules/jest/bin/jest.js');
    const [{ stderr }] = await Promise.all([
      promisify(execFile)(process.execPath, [jest], { cwd: folders[0] }),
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

  await test.step('it is styled after a navigation, without scripts, and once hydrated', async () => {
    await expectStyled(page);
    const picture = await page.getByAltText('A card').getAttribute('src');
    const withoutScripts = await newShopper({ javaScriptEnabled: false });
    await withoutScripts.goto(`${shop.url}/gift-cards`);
    await expectStyled(withoutScripts);
    await expect(withoutScripts.getByAltText('A card')).toHaveAttribute('src', picture!);
    await visit(page, '/gift-cards');
    await expectStyled(page);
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
        await expect(pageRoot(page)).toHaveCSS(
          'padding-left',
          name === 'Journal' ? /^(?!7px)/ : '7px',
        );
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
