import type { Order, Tracking } from '@afiya/contracts/cart-checkout/order';
import { Card, Heading, Row, Stack, t, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { AmountDue } from './amount-due';
import { OrderParcel } from './order-parcel';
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
  const hasFailed = order.status === 'delivery_failed';
  const promise =
    !isFinished(order.status) && !hasFailed && order.status !== 'pending_payment' && whole?.promise;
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
        {hasFailed && (
          <Text tone="muted">
            {t('The courier still has it. We will try again, or contact you to agree a time.')}
          </Text>
        )}
        {whole?.payment.due && <AmountDue due={whole.payment.due} />}
        <OrderTimeline order={order} />
        {whole?.parcel && <OrderParcel parcel={whole.parcel} />}
        {children}
      </Stack>
    </Card>
  );
}
