import { color, ownProps, radius } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ComponentProps, ReactNode } from 'react';
import { ShopPicture } from './shop-picture';

const TINTS = [color.sand, color.greenSoft, color.saffronSoft];

const Arch = styled(
  ShopPicture,
  ownProps('tint'),
)<{ tint: number }>(({ tint }) => ({
  aspectRatio: '4/5',
  borderRadius: `50% 50% ${radius.md}px ${radius.md}px / 40% 40% ${radius.md}px ${radius.md}px`,
  background: TINTS[tint % TINTS.length],
  // A drawn pack has margins to spare. A photograph may have none, so it stays inside the arch.
  '& img': { padding: '22% 6% 4%', transition: 'scale .4s' },
  '& img[src$=".svg"]': { padding: '22% 0 0' },
  'a:hover > & img': { scale: '1.05' },
}));

/** A decorative picture standing in an arch: the shop's motif. */
export function ArchedPicture(props: Omit<ComponentProps<typeof Arch>, 'alt'>): ReactNode {
  return <Arch alt="" {...props} />;
}
