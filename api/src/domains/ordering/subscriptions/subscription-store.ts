import { and, desc, eq, gt, ne, or, sql } from 'drizzle-orm';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import { prepared } from '../../../core/database/prepared-statement';
import { notFound, type Refusal } from '../../../core/http/refusal';
import { findOrder } from '../orders/order-store';
import type { OrderRow } from '../orders/order-tables';
import { subscriptions, type SubscriptionRow } from './subscription-tables';

export const noSuchSubscription = (): Refusal =>
  notFound(msg('We could not find that subscription'));

export async function findSubscription(db: Db, id: number): Promise<SubscriptionRow | undefined> {
  return (await db.select().from(subscriptions).where(eq(subscriptions.id, id)))[0];
}

const selectLocked = prepared((db) =>
  db
    .select()
    .from(subscriptions)
    .where(eq(subscriptions.id, sql.placeholder('id')))
    .for('update')
    .prepare('locked-subscription'),
);

/** Taken after the customer's lock, and before an order's. */
export async function lockSubscription(tx: Db, id: number): Promise<SubscriptionRow> {
  const [row] = await selectLocked(tx).execute({ id });
  if (!row) throw noSuchSubscription();
  return row;
}

export async function saveSubscription(
  tx: Db,
  row: SubscriptionRow,
  values: Partial<SubscriptionRow>,
): Promise<SubscriptionRow> {
  await tx.update(subscriptions).set(values).where(eq(subscriptions.id, row.id));
  return { ...row, ...values };
}

/** Leaves out those whose first payment came to nothing. */
export const cameToSomething = or(
  ne(subscriptions.status, 'cancelled'),
  gt(subscriptions.period, 0),
);

/** Newest first. */
export function subscriptionsOf(db: Db, customerId: number): Promise<SubscriptionRow[]> {
  return db
    .select()
    .from(subscriptions)
    .where(and(eq(subscriptions.customerId, customerId), cameToSomething))
    .orderBy(desc(subscriptions.id));
}

export async function attemptedOrder(
  db: Db,
  { attempt }: SubscriptionRow,
): Promise<OrderRow | null> {
  return attempt && findOrder(db, attempt.reference);
}
