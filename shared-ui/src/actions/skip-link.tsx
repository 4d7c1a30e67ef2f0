import { css } from '@emotion/react';
import styled from '@emotion/styled';
import { color, radius } from '../tokens/tokens';

/** A link past a long run of controls. It shows only while it has the focus. */
export const SkipLink = styled.a(
  css({
    position: 'absolute',
    zIndex: 10,
    padding: '12px 20px',
    borderRadius: radius.pill,
    background: color.green,
    color: color.surface,
    '&:not(:focus)': { clipPath: 'inset(50%)', pointerEvents: 'none' },
  }),
);
