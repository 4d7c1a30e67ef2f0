import { color } from '@afiya/shared-ui';
import styled from '@emotion/styled';

/** The disc above a confirmation's heading. */
export const SuccessMark = styled.div({
  display: 'grid',
  placeItems: 'center',
  inlineSize: 56,
  blockSize: 56,
  borderRadius: '50%',
  background: color.line,
  '&[data-live=true]': { background: color.green, color: color.surface },
});
