import { and, eq, isNull, or, sql, type Placeholder, type SQL } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { prepared } from '../../../core/database/prepared-statement';
import { isUuid, saveCart, startCart } from './cart-store';
import { carts, type CartRow } from './cart-tables';

const isToJoin = (
  customerId: number | Placeholder,
  guestUuid: string | null | Placeholder,
): SQL | undefined =>
  and(
    isNull(carts.closedAt),
    or(
      eq(carts.customerId, customerId),
      and(sql`${carts.uuid} = ${guestUuid}`, isNull(carts.customerId)),
    ),
  );

const selectToJoin = prepared((db) =>
  db
    .select()
    .from(carts)
    .where(isToJoin(sql.placeholder('customerId'), sql.placeholder('guestUuid')))
    .prepare('carts to join'),
);

const uuidOrNull = (text: string | null | undefined): string | null => (isUuid(text) ? text : null);

/** The customer's cart, if it is their only one and there is no guest's to join to it. Takes no lock. */
export async function findJoinedCart(
  db: Db,
  customerId: number,
  guestUuid: string | null | undefined,
): Promise<CartRow | null> {
  const [only, other] = await selectToJoin(db).execute({
    customerId,
    guestUuid: uuidOrNull(guestUuid),
  });
  return only?.customerId === customerId && !other ? only : null;
}

/** Makes one cart of the customer's open carts and the guest's. The guest's quantities and code win. */
export async function joinedCart(
  tx: Db,
  {
    customerId,
    guestUuid,
    now,
  }: { customerId: number; guestUuid: string | null | undefined; now: Date },
): Promise<CartRow> {
  const open = await tx
    .select()
    .from(carts)
    .where(isToJoin(customerId, uuidOrNull(guestUuid)))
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
