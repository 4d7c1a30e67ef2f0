import { radius } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { ShopPicture } from './shop-picture';

export const PHOTOGRAPH_SIZES = '(min-width:1024px) 680px, 92vw';

/** A merchant's picture that fills its box, where a product's is fitted inside it. */
export const Photograph = styled(ShopPicture)({
  position: 'relative',
  aspectRatio: '4/3',
  borderRadius: radius.lg,
  '&& img': {
    position: 'absolute',
    inset: 0,
    padding: 0,
    objectFit: 'cover',
    mixBlendMode: 'normal',
  },
});
