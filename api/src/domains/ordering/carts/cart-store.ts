import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import { prepared } from '../../../core/database/prepared-statement';
import { Refusal } from '../../../core/http/refusal';
import { carts, type CartLine, type CartRow, type Hold } from './cart-tables';

export function isUuid(text: string | null | undefined): text is string {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text ?? '');
}

export function cartNotFound(): Refusal {
  return new Refusal(
    404,
    'cart_not_found',
    msg('This cart has expired or has already been ordered'),
  );
}

const selectCart = prepared((db) =>
  db
    .select()
    .from(carts)
    .where(eq(carts.uuid, sql.placeholder('uuid')))
    .prepare('cart'),
);

export async function findCart(db: Db, uuid: string): Promise<CartRow | null> {
  const [cart] = isUuid(uuid) ? await selectCart(db).execute({ uuid }) : [];
  return cart ?? null;
}

const selectLocked = prepared((db) =>
  db
    .select()
    .from(carts)
    .where(eq(carts.uuid, sql.placeholder('uuid')))
    .for('update')
    .prepare('locked-cart'),
);

/** Open or closed. Whoever changes a cart or its order takes this lock before any other. */
export async function lockCart(tx: Db, uuid: string | null | undefined): Promise<CartRow | null> {
  if (!isUuid(uuid)) return null;
  const [cart] = await selectLocked(tx).execute({ uuid });
  return cart ?? null;
}

export async function lockOpenCart(
  tx: Db,
  uuid: string | null | undefined,
): Promise<CartRow | null> {
  const cart = await lockCart(tx, uuid);
  return cart && !cart.closedAt ? cart : null;
}

export async function startCart(tx: Db, customerId: number | null, now: Date): Promise<CartRow> {
  const cart = { uuid: randomUUID(), customerId, lines: [], updatedAt: now };
  await tx.insert(carts).values(cart);
  const blank = { couponCode: null, hold: null, orderReference: null, closedAt: null };
  return { ...cart, ...blank, refusedCode: null, giftVariantId: null, ownerOnly: false };
}

export async function saveCart(tx: Db, uuid: string, values: Partial<CartRow>): Promise<void> {
  await tx.update(carts).set(values).where(eq(carts.uuid, uuid));
}

export function quantityOf(lines: CartLine[] | undefined, variantId: number): number {
  return lines?.find((line) => line.variantId === variantId)?.quantity ?? 0;
}

/** A line keeps its place. A quantity of 0 or less removes it. */
export function withQuantity(lines: CartLine[], variantId: number, quantity: number): CartLine[] {
  const all = quantityOf(lines, variantId) > 0 ? lines : [...lines, { variantId, quantity }];
  return all
    .map((line) => (line.variantId === variantId ? { ...line, quantity } : line))
    .filter((line) => line.quantity > 0);
}

export async function holdCart(
  tx: Db,
  uuid: string,
  orderReference: string,
  hold: Hold,
): Promise<void> {
  await saveCart(tx, uuid, { orderReference, hold });
}

/** The cart's unpaid order is over, and the cart is as it was. */
export async function releaseCart(tx: Db, uuid: string): Promise<void> {
  await saveCart(tx, uuid, { orderReference: null, hold: null });
}

/** Takes what was bought out of the cart. It closes unless something was added meanwhile. */
export async function checkOutCart(
  tx: Db,
  cart: CartRow,
  order: { reference: string; lines: CartLine[] },
  now: Date,
): Promise<void> {
  const lines = cart.lines
    .map((line) => ({
      ...line,
      quantity: line.quantity - quantityOf(order.lines, line.variantId),
    }))
    .filter(({ quantity }) => quantity > 0);
  const ending =
    lines.length > 0
      ? { orderReference: null }
      : { orderReference: order.reference, closedAt: now };
  await saveCart(tx, cart.uuid, {
    lines,
    couponCode: null,
    refusedCode: null,
    giftVariantId: null,
    hold: null,
    updatedAt: now,
    ...ending,
  });
}
