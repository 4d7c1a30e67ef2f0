import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { productSummaries } from '../../catalog';
import { readBuyerTotals, type BuyerTotals } from '../../ordering';
import { addresses, customers, type CustomerRow } from '../accounts/account-tables';
import { customerNotes } from '../directory/note-tables';
import { contacts } from '../marketing/marketing-tables';
import { ratings } from '../ratings/rating-tables';

export interface ExportedCustomer extends CustomerRow {
  address: typeof addresses.$inferSelect | null;
  acceptsMarketing: boolean;
  notes: string[];
  totals?: BuyerTotals;
}

/** Shoppers' accounts, a page at a time. Guests are in the orders. */
export async function readCustomersAfter(
  db: Db,
  id: number,
  limit: number,
): Promise<ExportedCustomer[]> {
  const rows = await db
    .select({ customer: customers, address: addresses, isSubscribed: contacts.isSubscribed })
    .from(customers)
    .leftJoin(addresses, and(eq(addresses.customerId, customers.id), addresses.isDefault))
    .leftJoin(contacts, eq(contacts.email, customers.email))
    .where(and(gt(customers.id, id), eq(customers.isStaff, false)))
    .orderBy(customers.id)
    .limit(limit);
  const notes = await db
    .select()
    .from(customerNotes)
    .where(
      inArray(
        customerNotes.customerId,
        rows.map(({ customer }) => customer.id),
      ),
    )
    .orderBy(customerNotes.id);
  const totals = await readBuyerTotals(
    db,
    rows.map(({ customer }) => ({ key: customer.email, customerId: customer.id })),
  );
  return rows.map(({ customer, address, isSubscribed }, at) => ({
    ...customer,
    address,
    acceptsMarketing: Boolean(isSubscribed),
    notes: notes.flatMap(({ customerId, text }) => (customerId === customer.id ? [text] : [])),
    totals: totals[at],
  }));
}

export type ExportedReview = typeof ratings.$inferSelect & { handle: string; email: string };

export async function readReviewsAfter(
  db: Db,
  id: number,
  limit: number,
): Promise<ExportedReview[]> {
  const rows = await db
    .select({ rating: ratings, handle: productSummaries.slug, email: customers.email })
    .from(ratings)
    .innerJoin(productSummaries, eq(productSummaries.id, ratings.productId))
    .leftJoin(
      customers,
      eq(customers.id, sql`substring(${ratings.buyer} from '^customer:(\\d+)$')::int`),
    )
    .where(gt(ratings.id, id))
    .orderBy(ratings.id)
    .limit(limit);
  return rows.map(({ rating, handle, email }) => ({
    ...rating,
    handle,
    email: email ?? /^guest:(.*)/.exec(rating.buyer)?.[1] ?? '',
  }));
}
