import type { Order, Tracking } from '@afiya/contracts/cart-checkout/order';
import { Card, Heading, Row, Stack, t, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { isFinished, StatusBadge, STATUSES } from './order-status';
import { OrderTimeline } from './order-timeline';

export function OrderProgress({
  order,
  children,
}: {
  order: Tracking | Order;
  children?: ReactNode;
}): ReactNode {
  const whole = 'items' in order ? order : null;
  const promise = !isFinished(order.status) && whole?.promise;
  return (
    <Card as="section">
      <Stack gap={22}>
        <Row spread>
          <Heading size="panel">
            {promise ||
              (whole
                ? STATUSES[order.status].label
                : t('Order {reference}', { reference: order.reference_number }))}
          </Heading>
          {(promise || !whole) && <StatusBadge status={order.status} />}
        </Row>
        {whole?.cancellation && <Text tone="muted">{whole.cancellation}</Text>}
        <OrderTimeline order={order} />
        {children}
      </Stack>
    </Card>
  );
}
