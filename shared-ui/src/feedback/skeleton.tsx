import styled from '@emotion/styled';
import { color, radius } from '../tokens/tokens';

type Length = number | string;

/** Holds the place of content that is on its way. */
export const Skeleton = styled.span<{ blockSize?: Length; inlineSize?: Length }>(
  ({ blockSize = '1em', inlineSize }) => ({
    display: 'block',
    blockSize,
    inlineSize,
    borderRadius: radius.sm,
    background: color.line,
    animation: 'afiya-pulse 1.6s ease-in-out infinite',
  }),
);
