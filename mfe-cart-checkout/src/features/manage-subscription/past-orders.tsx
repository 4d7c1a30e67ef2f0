import type { Order } from '@afiya/contracts/cart-checkout/order';
import {
  color,
  formatAed,
  formatDubaiDate,
  Heading,
  Stack,
  t,
  Text,
  TextLink,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

const STATUSES: Record<Order['status'], string> = {
  pending_payment: t('Waiting for payment'),
  placed: t('Placed'),
  packed: t('Packed'),
  dispatched: t('On its way'),
  ready_for_pickup: t('Ready to collect'),
  delivered: t('Delivered'),
  cancelled: t('Cancelled'),
  delivery_failed: t('Not delivered'),
  returned: t('Returned to the shop'),
  unknown: '',
};

const List = styled.ul({
  padding: 0,
  listStyle: 'none',
  li: { display: 'flex', justifyContent: 'space-between', gap: 16, paddingBlock: 12 },
  'li + li': { borderBlockStart: `1px solid ${color.line}` },
});

export function PastOrders({ orders }: { orders: Order[] }): ReactNode {
  return (
    <Stack as="section" gap={4} aria-label={t('Past orders')}>
      <Heading size="panel">{t('Past orders')}</Heading>
      {orders.length === 0 ? (
        <Text tone="muted">{t('None yet.')}</Text>
      ) : (
        <List>
          {orders.map(({ reference_number: reference, created_at, status, total }) => (
            <li key={reference}>
              <div>
                <TextLink to={`/account/order/${reference}`} dir="ltr">
                  {reference}
                </TextLink>
                <Text size="sm" tone="muted">
                  {formatDubaiDate(created_at)} · {STATUSES[status]}
                </Text>
              </div>
              <Text strong>{formatAed(total.amount)}</Text>
            </li>
          ))}
        </List>
      )}
    </Stack>
  );
}
