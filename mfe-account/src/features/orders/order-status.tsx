import type { Tracking } from '@afiya/contracts/cart-checkout/order';
import { Badge, type BadgeTone } from '@afiya/shared-ui';
import type { ReactNode } from 'react';

export type Status = Tracking['status'];

export const STATUSES: Record<Status, { label: string; tone: BadgeTone }> = {
  pending_payment: { label: 'Awaiting payment', tone: 'warning' },
  placed: { label: 'Placed', tone: 'info' },
  packed: { label: 'Packed', tone: 'info' },
  dispatched: { label: 'On its way', tone: 'warning' },
  ready_for_pickup: { label: 'Ready for pickup', tone: 'warning' },
  delivered: { label: 'Delivered', tone: 'success' },
  cancelled: { label: 'Cancelled', tone: 'danger' },
  unknown: { label: 'In progress', tone: 'neutral' },
};

export const isFinished = (status: Status): boolean =>
  status === 'delivered' || status === 'cancelled';

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>;
}
