/**
 * The shell sets the custom properties from the merchant's brand. Each text colour reaches 4.5:1
 * on the grounds that it is used on; the shell's `contrast.test.ts` lists the pairs.
 */
export const color = {
  ground: 'var(--color-ground,#faf7f0)',
  surface: '#fff',
  /** Behind pictures, and for quiet panels. */
  sand: 'var(--color-sand,#f2ece0)',
  line: 'var(--color-line,#e4ddcd)',
  /** The edge of a control, at 3:1. */
  edge: '#868a7f',
  ink: 'var(--color-ink,#1a2823)',
  muted: 'var(--color-muted,#57635c)',
  /** The merchant's primary colour, whatever its hue. */
  green: 'var(--color-green,#174236)',
  greenDeep: 'var(--color-green-deep,#0e2c24)',
  greenSoft: 'var(--color-green-soft,#e4ede3)',
  /** The merchant's accent. It may be pale or dark, so it is never text. */
  saffron: 'var(--color-saffron,#e9b04b)',
  saffronSoft: 'var(--color-saffron-soft,#faeed2)',
  saffronInk: 'var(--color-saffron-ink,#7a4d00)',
  /** Text on the accent. */
  onAccent: 'var(--color-on-accent,#0e2c24)',
  /** The accent as text or a focus ring, on `green` or `greenDeep`. */
  accentLight: 'var(--color-accent-light,#e9b04b)',
  /** Translucent: behind a dialog, over a page that is loading, and over what is hovered. */
  scrim: 'var(--color-scrim,#0e2c2473)',
  veil: 'var(--color-veil,#faf7f0eb)',
  wash: 'var(--color-wash,#17423614)',
  success: '#1c6842',
  danger: '#a8321f',
  dangerSoft: '#fbe9e3',
  info: '#1f5673',
  infoSoft: '#e4eff4',
} as const;

/** The shell declares the merchant's pairing under these names, whichever it is. */
export const font = {
  body: '"Readex Pro Variable","Body Fallback",system-ui,sans-serif',
  heading: '"Fraunces Variable","Heading Fallback","Readex Pro Variable",Georgia,serif',
} as const;

export const fontSize = {
  xs: '.75rem',
  sm: '.875rem',
  md: '1rem',
  lg: '1.125rem',
} as const;

export const radius = { sm: 8, md: 12, lg: 20, pill: 999 } as const;

export const shadow = {
  raised: '0 1px 2px #2222220f,0 4px 14px #2222220f',
  floating: '0 18px 60px #22222233',
} as const;

/** Keys for object styles. Write the phone's styles first. */
export const media = {
  tablet: '@media (min-width:640px)',
  desktop: '@media (min-width:1024px)',
  hover: '@media (hover:hover)',
} as const;

export const transition = '.18s ease';

/** The page's side margin, for rows that scroll to the edge of the screen. */
export const gutter = 'clamp(16px,4vw,40px)';
