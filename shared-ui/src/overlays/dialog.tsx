import styled from '@emotion/styled';
import { ownProps } from '../tokens/own-props';
import { media, radius } from '../tokens/tokens';
import { Sheet } from './sheet';

/** A bottom sheet on phones, and a centred panel `width` pixels wide on larger screens. */
export const Dialog = styled(
  Sheet,
  ownProps('width'),
)<{ width?: number }>(({ width = 480 }) => ({
  '--enter-from': '0 40px',
  inlineSize: '100%',
  maxBlockSize: '90dvh',
  margin: 'auto 0 0',
  borderRadius: `${radius.lg}px ${radius.lg}px 0 0`,
  // It grows upwards, so a toast at its head moves no button.
  '& > [data-toasts]': { order: -1 },
  [media.tablet]: { inlineSize: width, margin: 'auto', borderRadius: radius.lg },
}));
