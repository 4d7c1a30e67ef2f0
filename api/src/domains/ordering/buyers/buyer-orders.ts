// An order belongs to its account, or else to its e-mail address, or else to its phone.
// These queries lean on the indexes `orders_buyer` and `orders_latest`, which a migration makes.
import { and, desc, eq, gte, isNotNull, isNull, not, or, sql, type SQL } from 'drizzle-orm';
import type { PageMeta } from '@afiya/contracts/common/paging';
import type { Db } from '../../../core/database/database';
import { pageOf, type Paging } from '../../../core/database/list-queries';
import { matchingPerson } from '../../../core/database/person-search';
import { normaliseReference } from '../orders/order-reference';
import { orders, searchedText, type OrderRow } from '../orders/order-tables';

export interface BuyerId {
  /** An e-mail address in lower case, or a phone in E.164. */
  key: string;
  customerId: number | null;
}

/** An order whose owner has deleted their account is nobody's. */
const counts = and(isNotNull(orders.placedAt), not(orders.awaitsErasure));
const isGuests = isNull(orders.customerId);

/** An account's orders include a guest's under the same address, proved or not. */
export function ordersOf({ key, customerId }: BuyerId): SQL | undefined {
  const byKey = key.includes('@')
    ? eq(orders.email, key)
    : and(eq(orders.email, ''), eq(orders.phoneNumber, key));
  return and(
    counts,
    or(and(isGuests, byKey), customerId === null ? undefined : eq(orders.customerId, customerId)),
  );
}

function matching(search: string | undefined): SQL | undefined {
  if (!search) return undefined;
  return or(
    eq(orders.reference, normaliseReference(search)),
    matchingPerson(search, {
      text: sql`${orders.email} || ' ' || ${orders.firstName} || ' ' || ${orders.lastName}`,
      indexedText: searchedText(orders),
      phone: orders.phoneNumber,
    }),
  );
}

/**
 * A subquery of who has placed an order that matches, with the columns `customer_id`, `guest_key`
 * and `last_at`. A buyer has a row for each phone and e-mail address that they have given.
 */
export function buyersMatching({ search, since }: { search?: string; since?: Date }): SQL {
  const { customerId, email, phoneNumber, placedAt } = orders;
  return sql`(
    select ${customerId}, coalesce(nullif(${email}, ''), ${phoneNumber}) as guest_key, max(${placedAt}) as last_at
    from ${orders} where ${and(counts, matching(search), since && gte(placedAt, since))}
    group by ${customerId}, ${email}, ${phoneNumber})`;
}

/** When the order was placed that has this many after it, if there are so many. */
export async function placedBeforeLatest(db: Db, count: number): Promise<Date | undefined> {
  const [order] = await db
    .select({ placedAt: orders.placedAt })
    .from(orders)
    .where(counts)
    .orderBy(desc(orders.placedAt))
    .limit(1)
    .offset(count);
  return order?.placedAt ?? undefined;
}

/** The account that last gave this e-mail address with an order, which need not be its own. */
export async function accountOrderingAs(db: Db, email: string): Promise<number | null> {
  const [order] = await db
    .select({ customerId: orders.customerId })
    .from(orders)
    .where(and(eq(orders.email, email), isNotNull(orders.customerId)))
    .orderBy(desc(orders.placedAt))
    .limit(1);
  return order?.customerId ?? null;
}

export async function readBuyerOrders(
  db: Db,
  buyer: BuyerId,
  paging: Paging,
): Promise<{ rows: OrderRow[]; meta: PageMeta }> {
  return pageOf(
    db.select().from(orders).where(ordersOf(buyer)).orderBy(desc(orders.placedAt), desc(orders.id)),
    await db.$count(orders, ordersOf(buyer)),
    paging,
  );
}
