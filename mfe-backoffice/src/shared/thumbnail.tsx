import { pictureAt } from '@afiya/contracts/catalog/pictures';
import { Picture, radius } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

const Small = styled(Picture)({ inlineSize: 48, borderRadius: radius.sm });

export function Thumbnail({ url }: { url: string | null | undefined }): ReactNode {
  return <Small alt="" src={url && (url.endsWith('.svg') ? url : pictureAt(url, 160))} />;
}
