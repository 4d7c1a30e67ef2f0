import type { CSSObject } from '@emotion/styled';
import { cachedStyles } from '../tokens/cached-styles';
import { color, media, radius, transition } from '../tokens/tokens';

/** Background, text, edge and hovered background. */
const VARIANTS = {
  primary: [color.green, color.surface, 'transparent', color.greenDeep],
  secondary: ['transparent', color.green, color.green, color.greenSoft],
  // The edge outlines a dark accent on a dark ground.
  accent: [color.saffron, color.onAccent, color.accentLight, color.saffronSoft],
  quiet: ['transparent', color.green, 'transparent', color.greenSoft],
  danger: ['transparent', color.danger, color.danger, color.dangerSoft],
} as const;

const HEIGHTS = { sm: 36, md: 44, lg: 52 };

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  /** 36, 44 or 52 pixels high. */
  size?: keyof typeof HEIGHTS;
  /** As wide as its parent. */
  block?: boolean;
}

function stylesFor({ variant = 'primary', size = 'md', block }: ButtonLook): CSSObject {
  const [background, text, edge, hovered] = VARIANTS[variant];
  return {
    display: 'inline-flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: 8,
    inlineSize: block ? '100%' : undefined,
    minBlockSize: HEIGHTS[size],
    padding: `4px ${HEIGHTS[size] / 2}px`,
    border: `1px solid ${edge}`,
    borderRadius: radius.pill,
    background,
    color: text,
    fontSize: size === 'lg' ? '1rem' : '.9rem',
    fontWeight: 500,
    lineHeight: 1.2,
    textAlign: 'center',
    textDecoration: 'none',
    transition: `background ${transition}`,
    [media.hover]: {
      '&:hover': { background: hovered, color: variant === 'accent' ? color.greenDeep : undefined },
    },
    '&:disabled': { borderColor: 'transparent', background: color.line, color: color.muted },
  };
}

export const buttonStyles = cachedStyles(['variant', 'size', 'block'], stylesFor);
