import { pictureSrcSet } from '@afiya/contracts/catalog/pictures';
import { Picture, type PictureProps } from '@afiya/shared-ui';
import type { ReactNode } from 'react';

/** A picture from the catalogue, of which the browser fetches the size that `sizes` calls for. */
export function ShopPicture(props: PictureProps & { sizes: string }): ReactNode {
  return <Picture srcSet={pictureSrcSet(props.src)} {...props} />;
}
