import { pictureSrcSet } from '@afiya/contracts/catalog/pictures';
import { Picture } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

const Box = styled.span<{ pixels: number }>(({ pixels }) => ({ flex: 'none', inlineSize: pixels }));

export function Thumbnail({
  url,
  pixels = 72,
}: {
  url?: string | null;
  pixels?: number;
}): ReactNode {
  return (
    <Box pixels={pixels}>
      <Picture src={url} srcSet={pictureSrcSet(url)} sizes={`${pixels}px`} alt="" />
    </Box>
  );
}
