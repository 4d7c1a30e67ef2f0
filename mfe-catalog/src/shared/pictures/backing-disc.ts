import { color } from '@afiya/shared-ui';

/** Behind an icon that lies over a picture, which may be dark. */
export const backingDisc = {
  background: `radial-gradient(closest-side,${color.ground} 78%,#0000 80%)`,
} as const;
