import type { Order } from '@afiya/contracts/cart-checkout/order';
import {
  Card,
  chevronRightIcon,
  color,
  formatDubaiDate,
  Heading,
  Icon,
  Price,
  Row,
  shadow,
  Stack,
  t,
  Text,
  transition,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { orderPath } from '../../entities/customer/account-links';
import { Thumbnail } from '../../shared/thumbnail';
import { isFinished, StatusBadge } from './order-status';

const PICTURES = 3;

const List = styled.ul({
  display: 'grid',
  gap: 16,
  margin: 0,
  padding: 0,
  '& li': {
    position: 'relative',
    display: 'grid',
    gap: 14,
    transition: `box-shadow ${transition}`,
  },
  '& li:hover': { boxShadow: shadow.raised },
  '& a': { color: color.ink, textDecoration: 'none' },
  // The whole card opens the order.
  '& a::after': { content: '""', position: 'absolute', inset: 0, zIndex: 1 },
});

function Summary({ order }: { order: Order }): ReactNode {
  const { items, reference_number: reference } = order;
  const units = items.reduce((sum, { quantity }) => sum + quantity, 0);
  return (
    <Card as="li">
      <Stack gap={6}>
        <Row spread gap={8}>
          <Text
            size="sm"
            tone="muted"
          >{`${formatDubaiDate(order.created_at)} · ${t('{count, plural, one {# item} other {# items}}', { count: units })}`}</Text>
          <StatusBadge status={order.status} />
        </Row>
        <Heading size="panel">
          <Link to={orderPath(reference)}>
            {t('Order {reference}', { reference: order.former_number ?? reference })}
          </Link>
        </Heading>
        {!isFinished(order.status) && order.status !== 'delivery_failed' && (
          <Text size="sm" tone="success">
            {order.promise}
          </Text>
        )}
      </Stack>
      <Row spread gap={6}>
        <Row gap={6}>
          {items.slice(0, PICTURES).map(({ variant }) => (
            <Thumbnail key={variant.id} url={variant.media[0]?.url} pixels={48} />
          ))}
          {items.length > PICTURES && (
            <Text size="sm" tone="muted" dir="ltr">{`+${items.length - PICTURES}`}</Text>
          )}
        </Row>
        <Row gap={4}>
          <Price amount={order.total.amount} />
          <Icon path={chevronRightIcon} />
        </Row>
      </Row>
    </Card>
  );
}

export function OrderList({ orders }: { orders: Order[] }): ReactNode {
  return (
    <List>
      {orders.map((order) => (
        <Summary key={order.reference_number} order={order} />
      ))}
    </List>
  );
}
