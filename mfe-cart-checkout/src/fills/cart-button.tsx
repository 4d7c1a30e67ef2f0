import { useSlice } from '@afiya/platform';
import { bagIcon, color, IconButton, radius, t } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { countOf } from '../entities/cart/cart-quantities';
import { cartSlice, editsSlice } from '../entities/cart/cart-slices';
import { OpenCart } from '../entities/cart/open-cart';

const Count = styled.span(
  css({
    position: 'absolute',
    insetBlockStart: 3,
    insetInlineEnd: 0,
    minInlineSize: 18,
    paddingInline: 4,
    borderRadius: radius.pill,
    background: color.saffron,
    color: color.onAccent,
    fontSize: 11,
    fontWeight: 600,
    lineHeight: '18px',
  }),
);

export function Fill(): ReactNode {
  const edits = useSlice(editsSlice);
  // No more than the count is read, so that carts of one size can share a rendering.
  const count = useSlice(cartSlice, (cart) => countOf(cart, edits));
  return (
    <OpenCart>
      <IconButton
        type="submit"
        label={t('Cart, {count, plural, one {# item} other {# items}}', { count })}
        icon={bagIcon}
        aria-haspopup="dialog"
      >
        {count > 0 && <Count>{count > 99 ? '99+' : count}</Count>}
      </IconButton>
    </OpenCart>
  );
}
