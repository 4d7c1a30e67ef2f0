import { and, eq, inArray, isNotNull, isNull, not, notExists, or, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { reserveCartsFor } from '../carts/cart-ownership';
import { postDocumentsOf } from '../ledger/post-documents';
import { orders, refunds } from './order-tables';

/** Call it only once the mailbox is proved to be the customer's. */
export async function claimGuestOrders(tx: Db, customerId: number, email: string): Promise<void> {
  await tx
    .update(orders)
    .set({ customerId })
    .where(
      and(
        isNull(orders.customerId),
        eq(orders.awaitsErasure, false),
        eq(orders.email, email.toLowerCase()),
      ),
    );
}

const NEW_TOKEN = sql`gen_random_uuid()::text`;

/** Ends what opens a customer's carts and orders in a browser that is not signed in. */
export async function revokeBrowserTokens(tx: Db, customerId: number): Promise<void> {
  const theirs = eq(orders.customerId, customerId);
  await reserveCartsFor(
    tx,
    customerId,
    tx.select({ uuid: orders.cartUuid }).from(orders).where(theirs),
  );
  await tx.update(orders).set({ browserToken: NEW_TOKEN }).where(theirs);
}

/** Orders follow their owner to a new address, and the links in the old mailbox stop. */
export async function readdressOrders(
  tx: Db,
  customerId: number,
  { from, to }: { from: string; to: string },
): Promise<void> {
  await tx
    .update(orders)
    .set({ email: to, token: NEW_TOKEN })
    .where(and(eq(orders.customerId, customerId), eq(orders.email, from)));
}

const ERASED = {
  firstName: '',
  lastName: '',
  email: '',
  phoneNumber: '',
  address: null,
  note: '',
  activity: [],
  source: null,
  past: sql`${orders.past} || '{"address": ""}'`,
  returns: sql`coalesce((select jsonb_agg(one || '{"reason": "", "reply": ""}') from jsonb_array_elements(${orders.returns}) one), '[]')`,
  // Both open the courier's own record of the address.
  trackingNumber: '',
  trackingUrl: null,
  token: NEW_TOKEN,
  browserToken: NEW_TOKEN,
  awaitsErasure: false,
};

/** An order keeps its details while there is something to deliver or return, or a refund to write about. */
export async function eraseFinishedOrders(db: Db): Promise<void> {
  const owed = db
    .select({ id: refunds.id })
    .from(refunds)
    .where(and(eq(refunds.orderId, orders.id), isNull(refunds.doneAt)));
  const isFinished = and(
    or(
      inArray(orders.status, ['delivered', 'cancelled', 'returned']),
      isNotNull(orders.formerNumber),
    ),
    not(orders.hasOpenReturn),
    notExists(owed),
  );
  await db
    .update(orders)
    .set(ERASED)
    .where(and(eq(orders.awaitsErasure, true), isFinished));
}

/** Finished orders lose their personal details now, and open ones when they finish. Invoices stay. */
export async function forgetCustomer(tx: Db, customerId: number): Promise<void> {
  const theirs = eq(orders.customerId, customerId);
  // The ledger learns who was a returning customer while that can still be told.
  await postDocumentsOf(tx, await tx.select().from(orders).where(theirs).for('no key update'));
  await tx.update(orders).set({ customerId: null, awaitsErasure: true }).where(theirs);
  await eraseFinishedOrders(tx);
}
