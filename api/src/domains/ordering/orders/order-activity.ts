import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { formatAed } from '../../../core/money/format-money';
import type { OrderRow, RefundRow } from './order-tables';
import type { CancelReason } from './order-transitions';
import { STATUS_LABELS } from './order-view';

type Entry = NonNullable<ManagedOrder['handling']['activity']>[number];

const CANCELLED_BECAUSE: Partial<Record<CancelReason, string>> = {
  shopper: 'By the shopper',
  operator: '',
  refunded: 'It was refunded in full',
  replaced: 'The shopper checked out again',
  declined: 'The payment was declined',
  too_late: 'The payment came too late',
};

const PAID_BACK = {
  cash: 'Paid back in cash',
  bank_transfer: 'Paid back by bank transfer',
  other: 'Paid back another way',
};

function describeRefund({
  amount,
  reason,
  doneAt,
  refusal,
  manualNote,
  paidBackBy,
  createdAt,
  by,
}: RefundRow): Entry {
  const way = paidBackBy ? PAID_BACK[paidBackBy] : manualNote && 'Settled by hand';
  return {
    at: createdAt.toISOString(),
    by: by ?? undefined,
    kind: 'refund',
    title: `${doneAt ? 'Refunded' : refusal ? 'Could not refund' : 'Refunding'} ${formatAed(amount)}`,
    detail: [reason, [way, manualNote].filter(Boolean).join(': ')].filter(Boolean).join('\n'),
  };
}

/** All that has happened to an order, for staff, oldest first. */
export function activityOf(
  { timeline, activity, cancelReason, past }: OrderRow,
  refunds: RefundRow[],
): Entry[] {
  const why = past
    ? ''
    : ((cancelReason && CANCELLED_BECAUSE[cancelReason]) ?? 'The payment was not completed');
  const statuses = timeline.map(({ status, at, by, detail = '' }): Entry => ({
    at,
    by,
    kind: 'status',
    title: STATUS_LABELS[status],
    detail: status === 'cancelled' ? why : detail,
  }));
  return [...statuses, ...activity, ...refunds.map(describeRefund)].sort(
    (a, b) => Date.parse(a.at) - Date.parse(b.at),
  );
}
