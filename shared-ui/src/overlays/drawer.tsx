import styled from '@emotion/styled';
import { inlineSign } from '../language/local-path';
import { ownProps } from '../tokens/own-props';
import { Sheet } from './sheet';

/** A full-height panel at one side of the screen. */
export const Drawer = styled(
  Sheet,
  ownProps('side'),
)<{ side?: 'start' | 'end' }>(({ side = 'end' }) => ({
  '--enter-from': `${(side === 'end' ? 64 : -64) * inlineSign}px 0`,
  inlineSize: 440,
  blockSize: '100dvh',
  maxBlockSize: 'none',
  marginBlock: 0,
  marginInline: side === 'end' ? 'auto 0' : '0 auto',
}));
