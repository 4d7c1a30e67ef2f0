import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import { Badge, formatDubaiDate, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';

const NAMES: Record<string, string> = {
  active: t('Active'),
  paused: t('Paused'),
  cancelled: t('Cancelled'),
};

export function Status({ status }: Pick<Subscription, 'status'>): ReactNode {
  return (
    <Badge tone={status === 'active' ? 'success' : 'neutral'}>
      {NAMES[status] ?? t('Not started')}
    </Badge>
  );
}

export function outlookOf({ status, next_order_on }: Subscription): string {
  if (status === 'cancelled') return t('No more orders');
  if (status === 'paused') return t('No orders until you resume');
  return status === 'active' && next_order_on
    ? t('Next order on {date}', { date: formatDubaiDate(next_order_on) })
    : t('Waiting for the first payment');
}
