import styled from '@emotion/styled';
import { cachedStyles } from '../tokens/cached-styles';
import { color, fontSize, radius } from '../tokens/tokens';

const TONES = {
  neutral: [color.line, color.ink],
  success: [color.greenSoft, color.success],
  warning: [color.saffronSoft, color.saffronInk],
  danger: [color.dangerSoft, color.danger],
  info: [color.infoSoft, color.info],
  sale: [color.danger, color.surface],
  offer: [color.saffron, color.onAccent],
} as const;

export type BadgeTone = keyof typeof TONES;

type Props = { tone?: BadgeTone };

export const Badge = styled.span<Props>(
  cachedStyles<Props>(['tone'], ({ tone = 'neutral' }) => ({
    display: 'inline-flex',
    alignItems: 'center',
    gap: 4,
    padding: '3px 10px',
    borderRadius: radius.pill,
    background: TONES[tone][0],
    color: TONES[tone][1],
    fontSize: fontSize.xs,
    fontWeight: 500,
    whiteSpace: 'nowrap',
  })),
);
