import type { Today } from '@afiya/contracts/backoffice/today';
import { and, desc, inArray, isNotNull } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import type { Subscriber } from '../customers-port';
import { subscriptions } from './subscription-tables';

export const FAILURE_REASONS = {
  declined: 'The card was declined',
  unauthenticated: 'The bank wants the shopper to confirm',
  cash_limit: 'The order is over the ceiling for cash, or cash is not offered for it',
  no_delivery: 'The delivery rules no longer allow its delivery',
};

export const hasFailed = and(
  isNotNull(subscriptions.failure),
  inArray(subscriptions.status, ['active', 'paused']),
);

/** Subscriptions whose last charge failed, and has not been made good. The latest come first. */
export async function readFailedRenewals(
  db: Db,
  limit: number,
  findCustomers: (db: Db, ids: number[]) => Promise<Subscriber[]>,
): Promise<Today['failed_renewals']> {
  const rows = await db
    .select()
    .from(subscriptions)
    .where(hasFailed)
    .orderBy(desc(subscriptions.dueOn), subscriptions.id)
    .limit(limit);
  const owners = await findCustomers(
    db,
    rows.map(({ customerId }) => customerId),
  );
  return {
    total: await db.$count(subscriptions, hasFailed),
    data: rows.flatMap((row) =>
      owners
        .filter(({ id }) => id === row.customerId)
        .map((owner) => ({
          id: row.id,
          name: `${owner.firstName} ${owner.lastName}`,
          email: owner.email,
          reason: FAILURE_REASONS[row.failure ?? 'declined'],
          failures: row.failures,
          retry_on: row.status === 'active' ? row.retryOn : null,
        })),
    ),
  };
}
