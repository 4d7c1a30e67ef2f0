// What a reminder needs of carts.
import { MAX_CART_LINES } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Db } from '../../../core/database/database';
import { cartFor } from './cart-ownership';
import {
  findCart,
  lockOpenCart,
  quantityOf,
  saveCart,
  startCart,
  withQuantity,
} from './cart-store';
import type { CartLine } from './cart-tables';

export async function isOpenCartOf(
  db: Db,
  customerId: number | null,
  uuid: string,
): Promise<boolean> {
  return cartFor(customerId, await findCart(db, uuid))?.closedAt === null;
}

/** Null once it is ordered, or gone. */
export async function readLeftCart(
  db: Db,
  uuid: string,
): Promise<{ lines: CartLine[]; isBeingPaid: boolean } | null> {
  const cart = await findCart(db, uuid);
  return cart && !cart.closedAt ? { lines: cart.lines, isBeingPaid: cart.hold !== null } : null;
}

/**
 * Tops the caller's own cart up to these lines, and answers with its uuid. The next reading of it
 * checks stock and prices, and names what has changed.
 */
export async function restoreLines(
  tx: Db,
  { uuid, customerId, now }: { uuid?: string; customerId: number | null; now: Date },
  wanted: CartLine[],
): Promise<string> {
  const cart =
    cartFor(customerId, await lockOpenCart(tx, uuid)) ?? (await startCart(tx, customerId, now));
  let { lines } = cart;
  for (const line of wanted) {
    const held = quantityOf(lines, line.variantId);
    if (held > 0) lines = withQuantity(lines, line.variantId, Math.max(held, line.quantity));
    else if (lines.length < MAX_CART_LINES) lines = [...lines, line];
  }
  await saveCart(tx, cart.uuid, { lines, updatedAt: now });
  return cart.uuid;
}
