import { and, count, desc, isNotNull, max, min, or, sql, type Column } from 'drizzle-orm';
import type { Address } from '@afiya/contracts/cart-checkout/address';
import type { Db } from '../../../core/database/database';
import { orders } from '../orders/order-tables';
import { ordersOf, type BuyerId } from './buyer-orders';

export interface BuyerTotals {
  ordersCount: number;
  /** The orders that were neither cancelled nor returned, and what they came to after refunds, in fils. */
  keptCount: number;
  spent: number;
  firstOrderAt: Date | null;
  lastOrderAt: Date | null;
  /** These are from the latest order that has them. */
  firstName: string;
  lastName: string;
  phoneNumber: string;
  address: Address | null;
}

const MOST_ADDRESSES = 50;

const wasKept = sql`${orders.status} not in ('cancelled', 'returned')`;

const latest = <Value>(column: Column) =>
  sql<Value>`(array_agg(${column} order by ${orders.placedAt} desc, ${orders.id} desc) filter (where ${column} is not null))[1]`;

/** In the order given. Undefined for a buyer who has placed no order. */
export async function readBuyerTotals(
  db: Db,
  buyers: BuyerId[],
): Promise<(BuyerTotals | undefined)[]> {
  if (buyers.length === 0) return [];
  const places = buyers.map((buyer, at) => sql`when ${ordersOf(buyer)} then ${at}::int`);
  const rows = await db
    .select({
      place: sql<number>`case ${sql.join(places, sql` `)} end`.as('place'),
      ordersCount: count(),
      keptCount: sql`count(*) filter (where ${wasKept})`.mapWith(Number),
      spent:
        sql`coalesce(sum(${orders.total} - ${orders.refunded}) filter (where ${wasKept}), 0)`.mapWith(
          Number,
        ),
      firstOrderAt: min(orders.placedAt),
      lastOrderAt: max(orders.placedAt),
      firstName: latest<string>(orders.firstName),
      lastName: latest<string>(orders.lastName),
      phoneNumber: latest<string>(orders.phoneNumber),
      address: latest<Address | null>(orders.address),
    })
    .from(orders)
    .where(or(...buyers.map(ordersOf)))
    .groupBy(({ place }) => place);
  return buyers.map((_, at) => rows.find(({ place }) => place === at));
}

/** Where a buyer's orders went, the latest first. */
export function readUsedAddresses(
  db: Db,
  buyer: BuyerId,
): Promise<{ address: Address; ordersCount: number }[]> {
  return db
    .select({ address: sql<Address>`${orders.address}`, ordersCount: count() })
    .from(orders)
    .where(and(ordersOf(buyer), isNotNull(orders.address)))
    .groupBy(orders.address)
    .orderBy(desc(max(orders.placedAt)), desc(max(orders.id)))
    .limit(MOST_ADDRESSES);
}
