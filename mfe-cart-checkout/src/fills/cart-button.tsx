import { useHost, useSlice } from '@afiya/platform';
import { bagIcon, color, IconButton, radius } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { countOf, itemsLabel } from '../entities/cart/cart-quantities';
import { cartSlice, editsSlice, showPanel } from '../entities/cart/cart-slices';

const Count = styled.span({
  position: 'absolute',
  insetBlockStart: 3,
  insetInlineEnd: 0,
  minInlineSize: 18,
  paddingInline: 4,
  borderRadius: radius.pill,
  background: color.saffron,
  color: color.greenDeep,
  fontSize: 11,
  fontWeight: 600,
  lineHeight: '18px',
});

export function Fill(): ReactNode {
  const { store } = useHost();
  const count = countOf(useSlice(cartSlice), useSlice(editsSlice));
  return (
    <IconButton
      label={`Cart, ${itemsLabel(count)}`}
      icon={bagIcon}
      aria-haspopup="dialog"
      onClick={() => showPanel(store, { kind: 'drawer' })}
    >
      {count > 0 && <Count>{count > 99 ? '99+' : count}</Count>}
    </IconButton>
  );
}
