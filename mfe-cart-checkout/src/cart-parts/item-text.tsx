import type { Item } from '@afiya/contracts/cart-checkout/cart';
import { fromFils, toFils } from '@afiya/contracts/common/amounts';
import { Price, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Lagging } from './lagging';

const Root = styled.div({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) auto',
  gap: 12,
  lineHeight: 1.4,
  fontSize: '.94rem',
  a: { textDecoration: 'none', '&:hover': { textDecoration: 'underline' } },
});

const LinePrice = styled(Price)({ flexDirection: 'column', alignItems: 'end' });

/** What a line is, and what it costs beside what it would have without its discount. */
export function ItemText(props: {
  item: Item;
  name: ReactNode;
  detail: string;
  isUpdating?: boolean;
}): ReactNode {
  const { item, name, detail, isUpdating } = props;
  const former = fromFils(toFils(item.total.amount) + toFils(item.discount.amount));
  return (
    <Root>
      <div>
        <Text strong>{name}</Text>
        <Text size="sm" tone="muted">
          <bdi>{detail}</bdi>
        </Text>
      </div>
      <Lagging aria-busy={isUpdating}>
        <LinePrice amount={item.total.amount} former={former.amount} />
      </Lagging>
    </Root>
  );
}
