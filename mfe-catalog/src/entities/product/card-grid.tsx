import { media } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { plainList } from '../../shared/layout/plain-list';

export const CardGrid = styled.ul(plainList, {
  display: 'grid',
  gridTemplateColumns: 'repeat(2,minmax(0,1fr))',
  gap: '28px 12px',
  [media.tablet]: {
    gridTemplateColumns: 'repeat(auto-fill,minmax(max(184px,21%),1fr))',
    gap: '40px 20px',
  },
});
