import type { Order, Tracking } from '@afiya/contracts/cart-checkout/order';
import { t } from '@afiya/shared-ui';
import { isFinished, STATUSES, type Status } from './order-status';

export interface Step {
  label: string;
  /** Absent on a step that is still to come. */
  at?: string;
  isSetback?: boolean;
}

const SETBACKS: Status[] = ['cancelled', 'delivery_failed', 'returned'];

const STAGES: Partial<Record<Status, number>> = {
  pending_payment: 0,
  placed: 1,
  packed: 2,
  dispatched: 3,
  ready_for_pickup: 3,
};

/**
 * The steps that have happened, then those still to come. An order tracked by its number alone has
 * no delivery method.
 */
export function timelineSteps(
  { status, timeline }: Tracking,
  method?: Order['delivery_method'],
): Step[] {
  const isPickup =
    method === 'pickup' || timeline.some((entry) => entry.status === 'ready_for_pickup');
  const labelOf = (each: Status): string =>
    each === 'delivered' && isPickup ? t('Collected') : STATUSES[each].label;
  const past = timeline.map((entry) => ({
    label: labelOf(entry.status),
    at: entry.at,
    isSetback: SETBACKS.includes(entry.status),
  }));
  if (isFinished(status)) return past;

  const handover = isPickup
    ? labelOf('ready_for_pickup')
    : method
      ? labelOf('dispatched')
      : t('On its way, or ready for pickup');
  const journey = [labelOf('placed'), labelOf('packed'), handover, labelOf('delivered')];
  return [...past, ...journey.slice(STAGES[status] ?? 3).map((label) => ({ label }))];
}
