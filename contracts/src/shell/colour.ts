// Colours are `#rrggbb`.

const channels = (colour: string): number[] =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** `share` of the first colour, and the rest of the second. */
export function mix(colour: string, base: string, share: number): string {
  const other = channels(base);
  const mixed = channels(colour).map((value, at) => value * share + (other[at] ?? 0) * (1 - share));
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a / b, b / a);
}

/** The colour itself if it is legible on every ground, or else the nearest step towards `limit` that is. */
export function legible(colour: string, grounds: readonly string[], limit: string): string {
  for (let step = 0; step < 100; step += 1) {
    const tried = mix(limit, colour, step / 100);
    if (grounds.every((ground) => contrast(tried, ground) >= 4.5)) return tried;
  }
  return limit;
}
