import { media, Row } from '@afiya/shared-ui';
import styled from '@emotion/styled';

/** A confirmation's buttons, which fill the width of a phone. */
export const NextSteps = styled(Row)({
  '& > *': { flexGrow: 1, [media.tablet]: { flexGrow: 0 } },
});
