import { contrast, legible, mix } from './colour';

export const DEFAULT_PRIMARY = '#174236';
export const DEFAULT_ACCENT = '#e9b04b';

export const FONT_PAIRINGS = {
  classic: { label: 'Classic', heading: 'Fraunces', body: 'Readex Pro' },
  modern: { label: 'Modern', heading: 'Outfit', body: 'DM Sans' },
  editorial: { label: 'Editorial', heading: 'Playfair Display', body: 'Source Sans' },
  rounded: { label: 'Rounded', heading: 'Baloo', body: 'Nunito' },
} as const;
export type FontPairing = keyof typeof FONT_PAIRINGS;

/** By the names of the design tokens. `green` is the primary colour, and `saffron` the accent. */
export interface Theme {
  ground: string;
  sand: string;
  line: string;
  ink: string;
  muted: string;
  green: string;
  greenDeep: string;
  greenSoft: string;
  saffron: string;
  saffronSoft: string;
  saffronInk: string;
  /** Text on the accent. */
  onAccent: string;
  /** The accent as text on the primary colour, or on its deep shade. */
  accentLight: string;
}

const [WHITE, BLACK] = ['#ffffff', '#000000'];

/** The default colours come with grounds that were chosen by eye. */
const DEFAULT_GROUNDS = {
  ground: '#faf7f0',
  sand: '#f2ece0',
  line: '#e4ddcd',
  greenSoft: '#e4ede3',
};
const DEFAULT_SHADES = { greenDeep: '#0e2c24', ink: '#1a2823', muted: '#57635c' };
const DEFAULT_ACCENT_SHADES = { saffronSoft: '#faeed2', saffronInk: '#7a4d00' };

/** A tint that dark text, and the fixed colours of success and danger, stay legible on. */
const tint = (colour: string, share: number): string =>
  legible(mix(colour, WHITE, share), ['#b43a26'], WHITE);

/** Every shade that a merchant's two colours need. Each text colour reaches 4.5:1 on its grounds. */
export function deriveTheme({
  theme_primary = DEFAULT_PRIMARY,
  theme_accent = DEFAULT_ACCENT,
}: {
  theme_primary?: string;
  theme_accent?: string;
}): Theme {
  const [primary, saffron] = [theme_primary.toLowerCase(), theme_accent.toLowerCase()];
  const isDefault = primary === DEFAULT_PRIMARY;
  // A pale colour would give tints that cannot be told from white.
  const base = legible(primary, [WHITE], BLACK);
  const grounds = isDefault
    ? DEFAULT_GROUNDS
    : {
        ground: tint(base, 0.02),
        sand: tint(base, 0.06),
        line: mix(base, WHITE, 0.15),
        greenSoft: tint(base, 0.1),
      };
  const accent =
    saffron === DEFAULT_ACCENT
      ? DEFAULT_ACCENT_SHADES
      : { saffronSoft: tint(saffron, 0.22), saffronInk: mix(saffron, BLACK, 0.55) };

  const light = [grounds.ground, grounds.sand, grounds.greenSoft, accent.saffronSoft];
  const green = legible(primary, light, BLACK);
  const shades = isDefault
    ? DEFAULT_SHADES
    : {
        greenDeep: mix(green, BLACK, 0.55),
        ink: mix(green, '#161616', 0.12),
        muted: mix(green, '#5e5e5e', 0.12),
      };
  const onAccent = [shades.greenDeep, WHITE].find((text) => contrast(text, saffron) >= 4.5);

  return {
    ...grounds,
    ...shades,
    green,
    muted: legible(shades.muted, [...light, grounds.line], BLACK),
    saffron,
    saffronSoft: accent.saffronSoft,
    saffronInk: legible(accent.saffronInk, light, BLACK),
    onAccent: onAccent ?? legible(shades.greenDeep, [saffron], BLACK),
    accentLight: legible(saffron, [green, shades.greenDeep], WHITE),
  };
}
