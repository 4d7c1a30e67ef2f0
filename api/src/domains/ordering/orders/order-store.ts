import type { OrderStatus, PaymentStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import { and, eq, gte, inArray, isNull, ne, or, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { prepared } from '../../../core/database/prepared-statement';
import { notFound, Refusal } from '../../../core/http/refusal';
import { lockCart } from '../carts/cart-store';
import { normaliseReference } from './order-reference';
import {
  batchIdsOf,
  orders,
  type Activity,
  type OrderRow,
  type TimelineEntry,
} from './order-tables';
import { canMove, canMovePayment, type Actor } from './order-transitions';
import { IS_HISTORY, whyNotMoved } from './status-words';

const selectOrder = prepared((db) =>
  db
    .select()
    .from(orders)
    .where(eq(orders.reference, sql.placeholder('reference')))
    .prepare('order'),
);

const selectLocked = prepared((db) =>
  db
    .select()
    .from(orders)
    .where(eq(orders.id, sql.placeholder('id')))
    .for('no key update')
    .prepare('locked-order'),
);

export async function findOrder(db: Db, reference: string): Promise<OrderRow | null> {
  const [order] = await selectOrder(db).execute({ reference: normaliseReference(reference) });
  return order ?? null;
}

export async function requireOrder(db: Db, reference: string): Promise<OrderRow> {
  const order = await findOrder(db, reference);
  if (!order) throw notFound('Order not found');
  return order;
}

/** Locks an order for work on its goods or its money. */
export async function lockOwnSale(tx: Db, reference: string): Promise<OrderRow> {
  const order = await requireOrder(tx, reference);
  if (order.formerNumber) throw new Refusal(409, 'imported_order', IS_HISTORY);
  return lockOrder(tx, order);
}

/** In the order that they were named. */
export async function findOrders(db: Db, references: string[]): Promise<OrderRow[]> {
  const wanted = [...new Set(references.map(normaliseReference))];
  const rows = await db.select().from(orders).where(inArray(orders.reference, wanted));
  const byReference = new Map(rows.map((row) => [row.reference, row]));
  return wanted.flatMap((reference) => byReference.get(reference) ?? []);
}

/**
 * Locks the order and reads it afresh. Locks are always taken in one order: cart, order, variants,
 * codes, cash orders, first orders, document counter.
 */
export async function lockOrder(
  tx: Db,
  { id, cartUuid }: Pick<OrderRow, 'id' | 'cartUuid'>,
): Promise<OrderRow> {
  await lockCart(tx, cartUuid);
  const [order] = await selectLocked(tx).execute({ id });
  return order as OrderRow;
}

/** Runs the work in a transaction of its own, on the order as it is once locked. */
export function changeOrder(
  db: Db,
  order: OrderRow,
  work: (tx: Db, locked: OrderRow) => Promise<OrderRow>,
): Promise<OrderRow> {
  return db.transaction(async (tx) => work(tx, await lockOrder(tx, order)));
}

export async function saveOrder(
  tx: Db,
  order: OrderRow,
  changes: Partial<OrderRow>,
): Promise<OrderRow> {
  const values = changes.lines ? { ...changes, batchIds: batchIdsOf(changes.lines) } : changes;
  await tx.update(orders).set(values).where(eq(orders.id, order.id));
  return { ...order, ...values };
}

/** The column that tells staff of one more thing that happened. */
export function withActivity(
  { activity }: OrderRow,
  now: Date,
  entry: Omit<Activity, 'at' | 'detail'> & { detail?: string },
): Pick<OrderRow, 'activity'> {
  return { activity: [...activity, { detail: '', ...entry, at: now.toISOString() }] };
}

/** The columns of a change of status, if the table allows it. */
export function statusChange(
  order: OrderRow,
  to: OrderStatus,
  actor: Actor,
  now: Date,
  signed: Pick<TimelineEntry, 'by' | 'detail'> = {},
): Partial<OrderRow> {
  if (!canMove(order, to, actor)) {
    const message =
      actor === 'shopper'
        ? msg(
            'This order has been packed, so it can no longer be cancelled here. Please contact us',
          )
        : whyNotMoved(order, to);
    throw new Refusal(409, 'invalid_transition', message);
  }
  // Packing that is undone was a slip of the finger, which the shopper's timeline need not show.
  if (order.status === 'packed' && to === 'placed') {
    const title = 'Packing undone';
    return {
      status: to,
      timeline: order.timeline.slice(0, -1),
      ...withActivity(order, now, { by: signed.by ?? 'the shop', kind: 'status', title }),
    };
  }
  return {
    status: to,
    timeline: [...order.timeline, { status: to, at: now.toISOString(), ...signed }],
  };
}

export function paymentChange(order: OrderRow, to: PaymentStatus): Partial<OrderRow> {
  if (!canMovePayment(order.paymentStatus, to)) {
    throw new Error(`A payment that is ${order.paymentStatus} cannot become ${to}`);
  }
  return { paymentStatus: to };
}

/** Whether another order of the same cart has been placed since, or is being paid for now. */
export async function wasOrderedAgain(db: Db, { cartUuid, createdAt }: OrderRow): Promise<boolean> {
  if (!cartUuid) return false;
  const isLive = and(eq(orders.cartUuid, cartUuid), ne(orders.status, 'cancelled'));
  const isLater = or(isNull(orders.placedAt), gte(orders.placedAt, createdAt));
  return (await db.$count(orders, and(isLive, isLater))) > 0;
}
