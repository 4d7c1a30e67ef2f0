import { color } from './tokens';

function luminance(hex: string) {
  const full = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  const [r, g, b] = full.match(/\w\w/g)!.map((pair) => {
    const value = parseInt(pair, 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(a, b) {
  const [dark, light] = [luminance(color[a]), luminance(color[b])].sort((x, y) => x - y);
  return (light + 0.05) / (dark + 0.05);
}

const onEveryGround = ['ink', 'muted', 'green', 'success', 'danger', 'saffronInk'].flatMap((text) =>
  ['ground', 'surface', 'sand', 'greenSoft', 'saffronSoft'].map((ground) => [text, ground]),
);

test.each([
  ...onEveryGround,
  ['danger', 'dangerSoft'],
  ['info', 'infoSoft'],
  ['muted', 'line'],
  ['surface', 'danger'],
  ['saffron', 'green'],
  ['greenDeep', 'saffron'],
])('%s text is legible on %s', (text, ground) => {
  expect(contrast(text, ground)).toBeGreaterThanOrEqual(4.5);
});

test.each(['ground', 'surface'])("a control's edge shows on %s", (ground) => {
  expect(contrast('edge', ground)).toBeGreaterThanOrEqual(3);
});
