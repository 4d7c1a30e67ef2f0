import { Container, media } from '@afiya/shared-ui';
import styled from '@emotion/styled';

/** A page with an order's summary beside it, or under it on a phone. */
export const Columns = styled(Container)({
  display: 'flex',
  flexDirection: 'column',
  gap: 28,
  maxInlineSize: 680,
  paddingBlockStart: 28,
  [media.desktop]: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0,1fr) 420px',
    alignItems: 'start',
    gap: 56,
    maxInlineSize: 1120,
    paddingBlockStart: 44,
  },
});
