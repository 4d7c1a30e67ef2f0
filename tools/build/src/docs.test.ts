import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { marked, type Token, type Tokens } from 'marked';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
const GENERATED = /^(node_modules|dist|\.(?!github$|ci$).*)$/;
const TOP_LEVEL = new Set(readdirSync(ROOT).filter((name) => !GENERATED.test(name)));

function markdownFiles(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (GENERATED.test(entry.name)) return [];
    if (entry.isDirectory()) return markdownFiles(path);
    return path.endsWith('.md') ? [path] : [];
  });
}

function tokensOf(markdown: string): Token[] {
  const tokens: Token[] = [];
  void marked.walkTokens(marked.lexer(markdown), (token) => void tokens.push(token));
  return tokens;
}

/** As GitHub makes them. */
function anchorsOf(markdown: string): string[] {
  return tokensOf(markdown)
    .filter((token) => token.type === 'heading')
    .map(({ text }) => text.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, ''))
    .map((text) => text.replaceAll(' ', '-'));
}

/** What `npm pack` takes: the package's `files`, and the two that it always adds. */
const PACKED: string[] = [
  ...JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).files,
  'README.md',
  'LICENSE',
];

const isPacked = (file: string) =>
  PACKED.some((path) => `${file}/`.startsWith(join(ROOT, path, '/')));

function isBrokenLink(href: string, file: string, markdown: string): boolean {
  // Another site, or an address within the running shop.
  if (/^([a-z]+:|\/)/.test(href)) return false;
  const [path, anchor] = href.split('#');
  const target = resolve(dirname(file), path);
  if (!existsSync(target)) return true;
  // Pages are read in an installed shop too.
  if (path && isPacked(file) && !isPacked(target)) return true;
  return !!anchor && !anchorsOf(path ? readFileSync(target, 'utf8') : markdown).includes(anchor);
}

/** A path starts with a top-level folder. Only what precedes a `*` or a `<placeholder>` is checked. */
function isMissingPath(code: string): boolean {
  const path = /^[\w.-]+\/[\w./-]*/.exec(code)?.[0];
  if (!path || !TOP_LEVEL.has(path.split('/')[0])) return false;
  return !existsSync(join(ROOT, path));
}

function brokenReferences(file: string, markdown = readFileSync(file, 'utf8')): string[] {
  return tokensOf(markdown).flatMap((token) => {
    if (token.type === 'link' || token.type === 'image')
      return isBrokenLink(token.href, file, markdown) ? [token.href] : [];
    return token.type === 'codespan' && isMissingPath(token.text) ? [token.text] : [];
  });
}

test.each(markdownFiles(ROOT).map((file) => relative(ROOT, file)))(
  '%s names only pages, headings and paths that exist',
  (file) => expect(brokenReferences(join(ROOT, file))).toEqual([]),
);

function unfinishedRows(markdown: string): string[] {
  return tokensOf(markdown)
    .flatMap((token) => (token.type === 'table' ? (token as Tokens.Table).rows : []))
    .filter((cells) => cells.at(-1)?.text === '')
    .map((cells) => cells[0].text);
}

test("no row of a table in the teams' manual ends in an empty cell", () => {
  expect(unfinishedRows('| A | B |\n| - | - |\n| a | b |\n| c | |')).toEqual(['c']);
  const pages = markdownFiles(join(ROOT, 'docs/team')).map((file) => readFileSync(file, 'utf8'));
  expect(pages.flatMap(unfinishedRows)).toEqual([]);
});

test('each kind of broken reference is found, also in a table', () => {
  const markdown = [
    '# A `real` heading',
    '[a](#a-real-heading) [b](architecture.md#packages) `api/src/` `contracts/src/<owner>/`',
    '[c](gone.md) [d](#gone) [e](architecture.md#gone) ![f](gone.webp)',
    '[g](../README.md) [h](../examples/loyalty/README.md) [not packed](../turbo.json)',
    '| In |\n| --- |\n| `api/src/gone.ts` |',
  ].join('\n\n');
  expect(brokenReferences(join(ROOT, 'docs/sample.md'), markdown)).toEqual([
    'gone.md',
    '#gone',
    'architecture.md#gone',
    'gone.webp',
    '../turbo.json',
    'api/src/gone.ts',
  ]);
});
