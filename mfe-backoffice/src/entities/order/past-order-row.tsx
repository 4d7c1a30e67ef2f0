import type { Order } from '@afiya/contracts/cart-checkout/order';
import { Badge, formatAed, Row, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { shortDate } from '../../shared/formatting';
import { orderPath } from '../../shared/layout/admin-sections';
import { MutedText } from '../../shared/layout/panel';
import { Lines, RowLink, SplitRow } from '../../shared/lists/list';
import { STATUSES } from './order-labels';

const Amount = styled(Lines)({ justifyItems: 'end' });

/** For a list of one customer's orders, where the goods say more than the name. */
export function PastOrderRow({ order }: { order: Order }): ReactNode {
  const { label, tone } = STATUSES[order.status];
  const refunded = order.payment.refunded.amount;
  return (
    <SplitRow>
      <Lines>
        <Row gap={6}>
          <RowLink to={orderPath(order.reference_number)}>{order.reference_number}</RowLink>
          <Badge tone={tone}>{label}</Badge>
        </Row>
        <MutedText>
          {shortDate(order.created_at)} ·{' '}
          <bdi>
            {order.items.map(({ quantity, product }) => `${quantity} × ${product.name}`).join(', ')}
          </bdi>
        </MutedText>
      </Lines>
      <Amount>
        <Text strong>{formatAed(order.total.amount)}</Text>
        {refunded > 0 && <MutedText>{formatAed(refunded)} refunded</MutedText>}
      </Amount>
    </SplitRow>
  );
}
