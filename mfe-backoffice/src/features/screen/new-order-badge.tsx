import { color, radius, VisuallyHidden } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { useNewOrderCount } from './use-new-orders';

const Count = styled.b({
  minInlineSize: 20,
  marginInlineStart: 'auto',
  paddingInline: 6,
  borderRadius: radius.pill,
  background: color.saffron,
  color: color.onAccent,
  fontSize: '.72rem',
  lineHeight: '20px',
  textAlign: 'center',
});

export function NewOrderBadge(): ReactNode {
  const count = useNewOrderCount();
  if (count === 0) return null;
  return (
    <Count>
      {count}
      <VisuallyHidden> new</VisuallyHidden>
    </Count>
  );
}
