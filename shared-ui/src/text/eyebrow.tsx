import { css } from '@emotion/react';
import styled from '@emotion/styled';
import { color, font, fontSize } from '../tokens/tokens';

/** The small capitals above a heading. */
export const Eyebrow = styled.p(
  css({
    color: color.muted,
    font: `500 ${fontSize.xs}/1.5 ${font.body}`,
    letterSpacing: '.09em',
    textTransform: 'uppercase',
  }),
);
