import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { color, radius } from '../tokens/tokens';

/** A logo is drawn for a light ground, so on a dark one it needs these. */
export const logoPlate = {
  boxSizing: 'content-box',
  padding: '8px 12px',
  borderRadius: radius.sm,
  background: color.surface,
  objectPosition: 'center',
  mixBlendMode: 'normal',
} as const;

const Image = styled.img({
  minInlineSize: 0,
  objectFit: 'contain',
  objectPosition: 'calc(50% - 50% * var(--inline-sign,1))',
  // Multiplying turns a white backdrop into the page's colour.
  mixBlendMode: 'multiply',
});

/** The merchant's logo, in a box of one size whatever its shape, so that nothing shifts. */
export function Logo({ src, name }: { src: string; name: string }): ReactNode {
  return <Image src={src} alt={name} width={152} height={44} />;
}
