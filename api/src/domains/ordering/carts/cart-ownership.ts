import { and, eq, inArray, isNotNull, isNull, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { carts, type CartRow } from './cart-tables';

/** The cart, if this caller may use it. To anyone else it is one that does not exist. */
export function cartFor(customerId: number | null, cart: CartRow | null): CartRow | null {
  if (!cart || cart.customerId === null || cart.customerId === customerId) return cart;
  return customerId === null && !cart.ownerOnly ? cart : null;
}

/**
 * From now on, the uuid alone opens none of a customer's carts. `ordered` selects the carts that
 * their orders came from, since checking out a closed cart again answers with its order.
 */
export async function reserveCartsFor(
  tx: Db,
  customerId: number,
  ordered: SQLWrapper,
): Promise<void> {
  const wasGuests = and(isNull(carts.customerId), isNotNull(carts.closedAt));
  await tx
    .update(carts)
    .set({ customerId })
    .where(and(wasGuests, inArray(carts.uuid, ordered)));
  const theirs = tx
    .select({ uuid: carts.uuid })
    .from(carts)
    .where(eq(carts.customerId, customerId))
    // In the order in which joining locks them.
    .orderBy(carts.uuid)
    .for('update');
  await tx.update(carts).set({ ownerOnly: true }).where(inArray(carts.uuid, theirs));
}

export async function deleteCartsOf(tx: Db, customerId: number): Promise<void> {
  await tx.delete(carts).where(eq(carts.customerId, customerId));
}
