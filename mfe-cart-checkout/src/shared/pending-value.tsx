import { color, transition } from '@afiya/shared-ui';
import styled from '@emotion/styled';

/** Amounts, which fade while `aria-busy` says that the API is working out new ones. */
export const PendingValue = styled.div({
  transition: `color ${transition}`,
  '&[aria-busy=true], &[aria-busy=true] *': { color: color.muted },
});
