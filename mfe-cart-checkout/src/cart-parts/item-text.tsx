import type { Item } from '@afiya/contracts/cart-checkout/cart';
import { fromFils, toFils } from '@afiya/contracts/common/amounts';
import { color, fontSize, formatAed, Text, VisuallyHidden } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Lagging } from './lagging';

const Line = styled.div({
  display: 'flex',
  alignItems: 'baseline',
  justifyContent: 'space-between',
  gap: 12,
  lineHeight: 1.4,
  fontSize: '.94rem',
  '& > p': { minInlineSize: 0 },
  '& > div': { position: 'relative', flex: 'none' },
  a: { textDecoration: 'none', '&:hover': { textDecoration: 'underline' } },
  s: { color: color.muted, fontSize: fontSize.xs },
});

/** What a line is, and what it costs above what it would have without its discount. */
export function ItemText(props: {
  item: Item;
  name: ReactNode;
  detail: string;
  isUpdating?: boolean;
}): ReactNode {
  const { item, name, detail, isUpdating } = props;
  const former = fromFils(toFils(item.total.amount) + toFils(item.discount.amount));
  return (
    <div>
      <Line>
        <Text strong>{name}</Text>
        <Lagging aria-busy={isUpdating}>
          <Text strong>{formatAed(item.total.amount)}</Text>
        </Lagging>
      </Line>
      <Line>
        <Text size="sm" tone="muted">
          <bdi>{detail}</bdi>
        </Text>
        {item.discount.amount > 0 && (
          <div>
            <VisuallyHidden>Before discount: </VisuallyHidden>
            <s>{formatAed(former.amount)}</s>
          </div>
        )}
      </Line>
    </div>
  );
}
