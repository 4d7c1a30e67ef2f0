import { and, desc, eq, inArray, isNotNull } from 'drizzle-orm';
import type { Today } from '@afiya/contracts/backoffice/today';
import type { Db } from '../../../core/database/database';
import { customers } from '../../customers/accounts/accounts';
import { subscriptions } from './subscription-tables';

const REASONS = {
  declined: 'The card was declined',
  unauthenticated: 'The bank wants the shopper to confirm',
  cash_limit: 'The order is over the ceiling for cash',
};

/** Subscriptions whose last charge failed, and has not been made good. The latest come first. */
export async function readFailedRenewals(db: Db, limit: number): Promise<Today['failed_renewals']> {
  const hasFailed = and(
    isNotNull(subscriptions.failure),
    inArray(subscriptions.status, ['active', 'paused']),
  );
  const rows = await db
    .select()
    .from(subscriptions)
    .innerJoin(customers, eq(customers.id, subscriptions.customerId))
    .where(hasFailed)
    .orderBy(desc(subscriptions.dueOn), subscriptions.id)
    .limit(limit);
  return {
    total: await db.$count(subscriptions, hasFailed),
    data: rows.map(({ subscriptions: row, customers: owner }) => ({
      id: row.id,
      name: `${owner.firstName} ${owner.lastName}`,
      email: owner.email,
      reason: REASONS[row.failure ?? 'declined'],
      failures: row.failures,
      retry_on: row.status === 'active' ? row.retryOn : null,
    })),
  };
}
