// What a shopper can do, and staff on their request. Each takes the row from `lockCurrent`, and
// answers null if there was nothing to do.
import type { Db } from '../../../core/database/database';
import { endSubscription } from './end-subscription';
import { dropAttempt, nextPeriod, NO_FAILURES } from './renewal-attempts';
import type { SubscriptionContext } from './subscription-context';
import { withoutAttempt } from './subscription-ownership';
import { saveSubscription } from './subscription-store';
import type { SubscriptionRow } from './subscription-tables';
import { hasMoved, requireStatus } from './subscription-validation';

export type Command = (
  context: SubscriptionContext,
  tx: Db,
  current: SubscriptionRow,
) => Promise<SubscriptionRow | null>;

/** Skips only the order that was seen, since a page may be older than a renewal or another skip. */
export function skip(seen: string | null | undefined): Command {
  return async (context, tx, current) => {
    requireStatus(current, 'active');
    if (hasMoved(current, seen)) return null;
    const row = await withoutAttempt(context, tx, current);
    return saveSubscription(tx, row, nextPeriod(row, context.today()));
  };
}

export const pause: Command = async (context, tx, current) => {
  requireStatus(current, 'active', 'paused');
  if (current.status === 'paused') return null;
  const row = await dropAttempt(context, tx, current);
  return saveSubscription(tx, row, { ...NO_FAILURES, status: 'paused' });
};

export const resume: Command = async (context, tx, current) => {
  requireStatus(current, 'active', 'paused');
  if (current.status === 'active') return null;
  const row = await withoutAttempt(context, tx, current);
  const today = context.today();
  const dates = row.dueOn > today ? NO_FAILURES : nextPeriod(row, today);
  return saveSubscription(tx, row, { ...dates, status: 'active' });
};

export const cancel: Command = async (context, tx, current) =>
  current.status === 'cancelled' ? null : endSubscription(context, tx, current);
