import fc from 'fast-check';
import { contrast } from './colour';
import { deriveTheme } from './theme';

const FIXED = { surface: '#ffffff', success: '#1c6842', danger: '#a8321f' };
const PAIRS = [
  ...['ink', 'muted', 'green', 'success', 'danger', 'saffronInk'].flatMap((text) =>
    ['ground', 'surface', 'sand', 'greenSoft', 'saffronSoft'].map((ground) => [text, ground]),
  ),
  ['muted', 'line'],
  ['ink', 'line'],
  ['greenSoft', 'greenDeep'],
  ['onAccent', 'saffron'],
  ['accentLight', 'green'],
  ['accentLight', 'greenDeep'],
];

const colour = fc.oneof(
  fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`),
  fc.constantFrom('#000000', '#FFFFFF', '#ffff00', '#777777', '#174236', '#e9b04b'),
);

test('any two colours give text that meets AA on each of its grounds', () =>
  fc.assert(
    fc.property(colour, colour, (theme_primary, theme_accent) => {
      const all: any = { ...FIXED, ...deriveTheme({ theme_primary, theme_accent }) };
      expect(PAIRS.filter(([text, ground]) => contrast(all[text], all[ground]) < 4.5)).toEqual([]);
      expect(contrast('#868a7f', all.ground)).toBeGreaterThanOrEqual(3);
    }),
    { numRuns: 400 },
  ));

test('a colour that is legible already is kept exactly', () => {
  expect(deriveTheme({})).toMatchObject({
    green: '#174236',
    accentLight: '#e9b04b',
    muted: '#57635c',
  });
  expect(deriveTheme({ theme_primary: '#5B2A86', theme_accent: '#ff7a59' })).toMatchObject({
    green: '#5b2a86',
    saffron: '#ff7a59',
  });
});

test('contrast is as WCAG has it', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#ffffff', '#767676')).toBeCloseTo(4.54, 2);
});
