import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { Db } from '../../database/database';
import { orders } from './tables';

/** Call it only once the mailbox is proved to be the customer's. */
export async function claimGuestOrders(tx: Db, customerId: number, email: string): Promise<void> {
  await tx
    .update(orders)
    .set({ customerId })
    .where(and(isNull(orders.customerId), eq(orders.email, email.toLowerCase())));
}

const ERASED = {
  firstName: '',
  lastName: '',
  email: '',
  phoneNumber: '',
  address: null,
  token: sql`gen_random_uuid()::text`,
};

/** Finished orders lose their personal details; open ones keep them to be delivered. Invoices stay. */
export async function forgetCustomer(tx: Db, customerId: number): Promise<void> {
  const theirs = eq(orders.customerId, customerId);
  await tx
    .update(orders)
    .set(ERASED)
    .where(and(theirs, inArray(orders.status, ['delivered', 'cancelled'])));
  await tx.update(orders).set({ customerId: null }).where(theirs);
}
