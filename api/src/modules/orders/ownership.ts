import { and, eq, inArray, isNull, notExists, sql } from 'drizzle-orm';
import type { Db } from '../../database/database';
import { orders, refunds } from './tables';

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

const ERASED = {
  firstName: '',
  lastName: '',
  email: '',
  phoneNumber: '',
  address: null,
  token: sql`gen_random_uuid()::text`,
  awaitsErasure: false,
};

/** An order keeps its details while there is something to deliver, or a refund to write about. */
export async function eraseFinishedOrders(db: Db): Promise<void> {
  const owed = db
    .select({ id: refunds.id })
    .from(refunds)
    .where(and(eq(refunds.orderId, orders.id), isNull(refunds.doneAt)));
  const isFinished = and(inArray(orders.status, ['delivered', 'cancelled']), notExists(owed));
  await db
    .update(orders)
    .set(ERASED)
    .where(and(eq(orders.awaitsErasure, true), isFinished));
}

/** Finished orders lose their personal details now, and open ones when they finish. Invoices stay. */
export async function forgetCustomer(tx: Db, customerId: number): Promise<void> {
  await tx
    .update(orders)
    .set({ customerId: null, awaitsErasure: true })
    .where(eq(orders.customerId, customerId));
  await eraseFinishedOrders(tx);
}
