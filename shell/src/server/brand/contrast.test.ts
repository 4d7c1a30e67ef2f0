import { contrast } from '@afiya/contracts/shell/colour';
import { deriveTheme } from '@afiya/contracts/shell/theme';
import { color, themeCss } from '@afiya/shared-ui';

type Token = keyof typeof color;

/** What a browser makes of a token under these styles. */
function resolve(token: Token, css: string): string | undefined {
  const [, property] = /^var\((.+),/.exec(color[token]) ?? [];
  if (!property) return color[token].replace(/^#fff$/, '#ffffff');
  return new RegExp(`${property}:(#\\w+)`).exec(css)?.[1];
}

const TEXTS: Token[] = ['ink', 'muted', 'green', 'success', 'danger', 'saffronInk'];
const GROUNDS: Token[] = ['ground', 'surface', 'sand', 'greenSoft', 'saffronSoft'];
const PAIRS: [text: Token, ground: Token, least?: number][] = [
  ...TEXTS.flatMap((text) => GROUNDS.map((ground): [Token, Token] => [text, ground])),
  ['danger', 'dangerSoft'],
  ['info', 'infoSoft'],
  ['muted', 'line'],
  ['ink', 'line'],
  ['surface', 'danger'],
  ['ground', 'green'],
  ['greenSoft', 'greenDeep'],
  ['greenDeep', 'saffronSoft'],
  ['accentLight', 'green'],
  ['accentLight', 'greenDeep'],
  ['onAccent', 'saffron'],
  ['edge', 'ground', 3],
  ['edge', 'surface', 3],
];

test.each([
  ['#174236', '#e9b04b'],
  ['#fff7c2', '#14103a'],
  ['#ffffff', '#ffffff'],
  ['#000000', '#000000'],
  ['#ff0000', '#777777'],
  ['#0000ff', '#00ff00'],
])('every pair is legible in a brand of %s and %s', (theme_primary, theme_accent) => {
  const css = themeCss(deriveTheme({ theme_primary, theme_accent }));
  const faint = PAIRS.filter(
    ([text, ground, least = 4.5]) => contrast(resolve(text, css)!, resolve(ground, css)!) < least,
  );
  expect(faint).toEqual([]);
});

test("under a shell that sets no properties, each token has the default brand's colour", () => {
  const css = themeCss(deriveTheme({}));
  for (const token of Object.keys(color) as Token[]) {
    const [, fallback] = /,(#\w+)\)$/.exec(color[token]) ?? [];
    if (fallback) expect([token, fallback]).toEqual([token, resolve(token, css)]);
  }
});
