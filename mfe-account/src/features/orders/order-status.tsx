import type { Tracking } from '@afiya/contracts/cart-checkout/order';
import { Badge, t, type BadgeTone } from '@afiya/shared-ui';
import type { ReactNode } from 'react';

export type Status = Tracking['status'];

export const STATUSES: Record<Status, { label: string; tone: BadgeTone }> = {
  pending_payment: { label: t('Awaiting payment'), tone: 'warning' },
  placed: { label: t('Placed'), tone: 'info' },
  packed: { label: t('Packed'), tone: 'info' },
  dispatched: { label: t('On its way'), tone: 'warning' },
  ready_for_pickup: { label: t('Ready for pickup'), tone: 'warning' },
  delivered: { label: t('Delivered'), tone: 'success' },
  cancelled: { label: t('Cancelled'), tone: 'danger' },
  delivery_failed: { label: t('Not delivered'), tone: 'danger' },
  returned: { label: t('Returned to the shop'), tone: 'neutral' },
  unknown: { label: t('In progress'), tone: 'neutral' },
};

export const isFinished = (status: Status): boolean =>
  status === 'delivered' || status === 'cancelled' || status === 'returned';

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>;
}
