import { Container } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';

/** A page's sections, evenly spaced. */
export const PageBody = styled(Container)(
  css({
    display: 'grid',
    gridTemplateColumns: 'minmax(0,1fr)',
    gap: 'clamp(48px,7vw,88px)',
    paddingBlock: 'clamp(12px,2vw,24px) clamp(0px,3vw,40px)',
  }),
);
