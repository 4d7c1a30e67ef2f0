import { and, eq, isNull, or } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { isUuid, saveCart, startCart } from './cart-store';
import { carts, type CartRow } from './cart-tables';

/** Makes one cart of the customer's open carts and the guest's. The guest's quantities and code win. */
export async function joinedCart(
  tx: Db,
  {
    customerId,
    guestUuid,
    now,
  }: { customerId: number; guestUuid: string | null | undefined; now: Date },
): Promise<CartRow> {
  const isGuests = isUuid(guestUuid)
    ? and(eq(carts.uuid, guestUuid), isNull(carts.customerId))
    : undefined;
  const open = await tx
    .select()
    .from(carts)
    .where(and(isNull(carts.closedAt), or(eq(carts.customerId, customerId), isGuests)))
    .orderBy(carts.uuid)
    .for('update');
  const rank = (cart: CartRow) => Number(cart.uuid === guestUuid);
  const weakestFirst = open.toSorted(
    (a, b) => rank(a) - rank(b) || a.updatedAt.getTime() - b.updatedAt.getTime(),
  );

  // The account's cart lives on, since other devices know it, unless another is being paid for.
  const kept = weakestFirst.findLast((cart) => cart.hold) ?? weakestFirst[0];
  if (!kept) return startCart(tx, customerId, now);
  if (open.length === 1 && kept.customerId === customerId) return kept;
  for (const { uuid } of open) {
    if (uuid !== kept.uuid) await saveCart(tx, uuid, { closedAt: now });
  }
  const allLines = weakestFirst.flatMap((cart) => cart.lines);
  const joined = {
    customerId,
    couponCode: weakestFirst.findLast((cart) => cart.couponCode)?.couponCode ?? null,
    lines: [...new Map(allLines.map((line) => [line.variantId, line])).values()],
  };
  await saveCart(tx, kept.uuid, joined);
  return { ...kept, ...joined };
}
