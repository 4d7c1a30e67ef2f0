/** Each text colour reaches 4.5:1 on the grounds that it is used on; `tokens.test.ts` lists the pairs. */
export const color = {
  ground: '#faf7f0',
  surface: '#fff',
  /** Behind pictures, and for quiet panels. */
  sand: '#f2ece0',
  line: '#e4ddcd',
  /** The edge of a control, at 3:1. */
  edge: '#868a7f',
  ink: '#1a2823',
  muted: '#57635c',
  green: '#174236',
  greenDeep: '#0e2c24',
  greenSoft: '#e4ede3',
  saffron: '#e9b04b',
  saffronSoft: '#faeed2',
  saffronInk: '#7a4d00',
  success: '#1c6842',
  danger: '#a8321f',
  dangerSoft: '#fbe9e3',
  info: '#1f5673',
  infoSoft: '#e4eff4',
} as const;

export const font = {
  body: '"Readex Pro Variable",system-ui,sans-serif',
  heading: '"Fraunces Variable","Readex Pro Variable",Georgia,serif',
} as const;

export const fontSize = {
  xs: '.75rem',
  sm: '.875rem',
  md: '1rem',
  lg: '1.125rem',
} as const;

export const radius = { sm: 8, md: 12, lg: 20, pill: 999 } as const;

export const shadow = {
  raised: '0 1px 2px #1a28230f,0 4px 14px #1a28230f',
  floating: '0 18px 60px #1a282333',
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
