import { css } from '@emotion/react';
import styled from '@emotion/styled';

export const visuallyHidden = {
  position: 'absolute',
  inlineSize: 1,
  blockSize: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
} as const;

/** Text for screen readers only. */
export const VisuallyHidden = /*#__PURE__*/ styled.span(/*#__PURE__*/ css(visuallyHidden));
