import type { SubscriptionSummary } from '@afiya/contracts/backoffice/subscriptions';
import type { BadgeTone } from '@afiya/shared-ui';

export const STATUSES: Record<SubscriptionSummary['status'], { label: string; tone: BadgeTone }> = {
  active: { label: 'Active', tone: 'success' },
  paused: { label: 'Paused', tone: 'warning' },
  pending_payment: { label: 'Awaiting payment', tone: 'neutral' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
  unknown: { label: 'In progress', tone: 'neutral' },
};

export const describeInterval = (months: number): string =>
  months === 1 ? 'Every month' : `Every ${months} months`;
