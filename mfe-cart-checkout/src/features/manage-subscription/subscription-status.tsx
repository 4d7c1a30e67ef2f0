import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import { Badge, formatDubaiDate } from '@afiya/shared-ui';
import type { ReactNode } from 'react';

const NAMES: Record<string, string> = {
  active: 'Active',
  paused: 'Paused',
  cancelled: 'Cancelled',
};

export function Status({ status }: Pick<Subscription, 'status'>): ReactNode {
  return (
    <Badge tone={status === 'active' ? 'success' : 'neutral'}>
      {NAMES[status] ?? 'Not started'}
    </Badge>
  );
}

export function outlookOf({ status, next_order_on }: Subscription): string {
  if (status === 'cancelled') return 'No more orders';
  if (status === 'paused') return 'No orders until you resume';
  return status === 'active' && next_order_on
    ? `Next order on ${formatDubaiDate(next_order_on)}`
    : 'Waiting for the first payment';
}
