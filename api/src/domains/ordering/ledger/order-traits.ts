import { and, eq, inArray, ne, notInArray, or, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Db } from '../../../core/database/database';
import { mailboxOf } from '../orders/mailbox';
import { orders, type OrderRow } from '../orders/order-tables';
import { coupons, singleUseCodes } from '../promotions/coupon-tables';
import type { LedgerEntry } from './ledger-tables';

/** What every entry of an order shares, settled by its first. */
export type Traits = Pick<
  LedgerEntry,
  'provider' | 'code' | 'channel' | 'source' | 'medium' | 'campaign' | 'isReturning'
>;

/** Those of the orders whose account, mailbox or phone had an order standing when they were placed. */
async function findReturning(db: Db, ids: number[]): Promise<Set<number>> {
  const earlier = alias(orders, 'earlier');
  const placedAt = sql`coalesce(${orders.placedAt}, ${orders.createdAt})`;
  const stood = and(
    sql`(${earlier.placedAt}, ${earlier.id}) < (${placedAt}, ${orders.id})`,
    or(
      notInArray(earlier.status, ['cancelled', 'returned']),
      sql`(${earlier.timeline} -> -1 ->> 'at')::timestamptz > ${placedAt}`,
    ),
  );
  // One test for each index. `offset 0` keeps the planner from hashing every order instead.
  const by = (...same: SQL[]) =>
    sql`exists (select from ${orders} as earlier where ${and(...same, stood)} offset 0)`;
  const rows = await db
    .select({ id: orders.id })
    .from(orders)
    .where(
      and(
        inArray(orders.id, ids),
        or(
          by(eq(earlier.customerId, orders.customerId)),
          by(ne(orders.email, ''), eq(mailboxOf(earlier.email), mailboxOf(orders.email))),
          by(ne(orders.phoneNumber, ''), eq(earlier.phoneNumber, orders.phoneNumber)),
        ),
      ),
    );
  return new Set(rows.map(({ id }) => id));
}

async function findBatches(db: Db, codes: string[]): Promise<Map<string | null, string>> {
  const rows = await db
    .select({ code: singleUseCodes.code, batch: coupons.code })
    .from(singleUseCodes)
    .innerJoin(coupons, eq(coupons.id, singleUseCodes.batchId))
    .where(inArray(singleUseCodes.code, codes));
  return new Map(rows.map(({ code, batch }) => [code, batch]));
}

function channelOf({ subscriptionId, subscriptionPeriod, cartUuid }: OrderRow): Traits['channel'] {
  if (subscriptionId !== null) return subscriptionPeriod ? 'renewal' : 'subscription';
  return cartUuid ? 'shop' : 'staff';
}

export async function readTraits(db: Db, rows: OrderRow[]): Promise<(order: OrderRow) => Traits> {
  const returning = await findReturning(
    db,
    rows.map(({ id }) => id),
  );
  const batches = await findBatches(
    db,
    rows.flatMap(({ couponCode }) => couponCode ?? []),
  );
  return (order) => ({
    provider: order.provider,
    code: batches.get(order.couponCode) ?? order.couponCode ?? '',
    channel: channelOf(order),
    source: order.source?.utm_source ?? '',
    medium: order.source?.utm_medium ?? '',
    campaign: order.source?.utm_campaign ?? '',
    isReturning: returning.has(order.id),
  });
}
