import { pictureSrcSet } from '@afiya/contracts/catalog/pictures';
import { Picture } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

const Root = styled.div<{ side: number }>(({ side }) => ({
  display: 'grid',
  gridTemplateColumns: `${side}px minmax(0,1fr)`,
  alignItems: 'start',
  gap: 14,
}));

/** A product's picture with something beside it. */
export function PictureRow({
  src,
  size,
  children,
}: {
  src: string | null | undefined;
  size: number;
  children: ReactNode;
}): ReactNode {
  return (
    <Root side={size}>
      <Picture src={src} alt="" srcSet={pictureSrcSet(src)} sizes={`${size}px`} />
      <div>{children}</div>
    </Root>
  );
}
