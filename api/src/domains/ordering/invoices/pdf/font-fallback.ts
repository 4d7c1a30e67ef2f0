import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';

const require = createRequire(import.meta.url);

export type Weight = 'regular' | 'bold';

const plex = (weight: string) =>
  require.resolve(
    `@expo-google-fonts/ibm-plex-sans-arabic/${weight}/IBMPlexSansArabic_${weight}.ttf`,
  );

// Always named by path: pdfkit parses a font again at every use of an alias of its first font.
export const MAIN_FONT = { regular: plex('400Regular'), bold: plex('600SemiBold') };

/** For what the main font lacks, in order of preference. Each is a Fontsource package. */
const FALLBACKS = [
  'noto-sans',
  'noto-sans-arabic',
  'noto-sans-armenian',
  'noto-sans-bengali',
  'noto-sans-ethiopic',
  'noto-sans-georgian',
  'noto-sans-gujarati',
  'noto-sans-gurmukhi',
  'noto-sans-hebrew',
  'noto-sans-kannada',
  'noto-sans-malayalam',
  'noto-sans-sinhala',
  'noto-sans-tamil',
  'noto-sans-telugu',
  'noto-sans-thai',
  'noto-sans-sc',
  'nanum-gothic',
];

const REPLACEMENT = '\uFFFD';
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu;

interface Subset {
  file: Record<Weight, string>;
  /** Read from the package's index, so that a file is opened only when it is likely to serve. */
  claims: RegExp;
}

function subsetsOf(family: string): Subset[] {
  const index = require(`@fontsource/${family}/unicode.json`) as Record<string, string>;
  return Object.entries(index).map(([subset, ranges]) => {
    const name = `${family}-${subset.replace(/[[\]]/g, '')}`;
    const file = (weight: number) =>
      require.resolve(`@fontsource/${family}/files/${name}-${weight}-normal.woff`);
    const set = ranges.replace(/(?:U\+)?([\da-f]+)/gi, '\\u{$1}').replaceAll(',', '');
    return { file: { regular: file(400), bold: file(700) }, claims: new RegExp(`[${set}]`, 'u') };
  });
}

let subsets: Subset[] | undefined;
const opened = new Map<string, Font>();

function covers(file: string, letters: string[]): boolean {
  const font = opened.get(file) ?? (create(readFileSync(file)) as Font);
  opened.set(file, font);
  return letters.every((letter) => font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0));
}

function fontFor(text: string, weight: Weight): string | undefined {
  const letters = [...text.replace(INVISIBLE, '')];
  if (covers(MAIN_FONT[weight], letters)) return MAIN_FONT[weight];
  subsets ??= FALLBACKS.flatMap(subsetsOf);
  return subsets.find(
    ({ file, claims }) =>
      letters.every((letter) => claims.test(letter)) && covers(file[weight], letters),
  )?.file[weight];
}

const segmenter = new Intl.Segmenter();

/** What a reader takes for one letter: a base with its marks. */
export const graphemesOf = (text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

/** The text, with U+FFFD for each letter that no font has. */
export function printable(text: string): string {
  const composed = text.normalize();
  if (fontFor(composed, 'regular')) return composed;
  return graphemesOf(composed)
    .map((grapheme) => (fontFor(grapheme, 'regular') ? grapheme : REPLACEMENT))
    .join('');
}

export interface FontRun {
  text: string;
  font: string;
}

/** Cuts text where its font changes. */
export function fontRuns(text: string, weight: Weight): FontRun[] {
  // Letters join only within one font, so one for the whole is preferred.
  const whole = fontFor(text, weight);
  if (whole) return [{ text, font: whole }];

  const runs: FontRun[] = [];
  for (const grapheme of graphemesOf(text)) {
    const font = fontFor(grapheme, weight) ?? MAIN_FONT[weight];
    const last = runs.at(-1);
    if (last?.font === font) last.text += grapheme;
    else runs.push({ text: grapheme, font });
  }
  return runs;
}
