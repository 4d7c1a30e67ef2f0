import { and, eq, gt, inArray, isNotNull, or, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import type { ImportOutcome, ImportPlan } from '../../../core/import-plan';
import { randomToken } from '../../../core/secrets';
import type { Offer } from '../../catalog';
import { newReference } from '../orders/order-reference';
import { orders, type OrderRow } from '../orders/order-tables';
import { columnsOf, type PastColumns, type PastOrder } from './past-order';

export type PastRow = PastColumns & Pick<OrderRow, 'customerId'>;
export type PastEdit = { id: number; columns: Partial<PastRow> };

const DELETED_AT_ONCE = 1000;

/** An order that was placed with only a phone number has no e-mail address either. */
const isErased = sql<boolean>`${orders.email} = '' and ${orders.phoneNumber} = '' and ${orders.firstName} = '' and ${orders.address} is null`;

const isFinished = (known?: Pick<OrderRow, 'status'>): boolean =>
  known?.status === 'delivered' || known?.status === 'cancelled';

/** `customerIds` has the accounts whose mailbox is proved. Any other finds its orders when it is. */
export async function planPastOrders(
  db: Db,
  given: { order: PastOrder; offers: (Offer | undefined)[] }[],
  customerIds: Map<string, number>,
): Promise<ImportPlan<PastRow, PastEdit> & { unsent: string[] }> {
  const numbers = given.map(({ order }) => order.number);
  const stored = await db
    .select({
      id: orders.id,
      reference: orders.reference,
      number: orders.formerNumber,
      past: orders.past,
      email: orders.email,
      status: orders.status,
      isErased,
    })
    .from(orders)
    .where(or(inArray(orders.formerNumber, numbers), inArray(orders.reference, numbers)));
  const byNumber = new Map(stored.map((row) => [row.number ?? row.reference, row]));

  const plan: ImportPlan<PastRow, PastEdit> = { outcomes: [], additions: [], edits: [] };
  function decide({ order, offers }: (typeof given)[0]): ImportOutcome {
    const known = byNumber.get(order.number);
    const columns = columnsOf(order, offers);
    const customerId = customerIds.get(order.email) ?? null;
    if (!known) {
      plan.additions.push({ ...columns, customerId });
      return 'created';
    }
    if (!known.past) return { skipped: 'It was placed in this shop' };
    if (known.isErased && order.email) return { skipped: 'Its customer has deleted their account' };
    if (known.past.fingerprint === columns.past?.fingerprint) return 'unchanged';
    // The export is an older one, or staff have finished the order here.
    if (order.status === 'placed' && isFinished(known)) return 'unchanged';
    const { email, firstName, lastName, phoneNumber, address, ...impersonal } = columns;
    plan.edits.push({
      id: known.id,
      columns: {
        ...impersonal,
        ...(!known.isErased && { firstName, lastName, phoneNumber, address }),
        // An address that it has stays, since its owner may have moved to it.
        ...(email && !known.email && { email, customerId }),
      },
    });
    return 'updated';
  }
  plan.outcomes = given.map(decide);
  const unsent = given
    .filter(({ order }) => order.status === 'placed' && !isFinished(byNumber.get(order.number)))
    .map(({ order }) => order.number);
  return { ...plan, unsent };
}

/** It takes no stock, issues no invoice, and tells nobody. */
export async function addPastOrders(tx: Db, rows: PastRow[], importedBy: string): Promise<void> {
  if (rows.length === 0) return;
  await tx.insert(orders).values(
    rows.map((row) => {
      const placedAt = new Date(row.timeline[0]?.at ?? 0);
      return {
        ...row,
        importedBy,
        reference: newReference(),
        token: randomToken(),
        fingerprint: '',
        deliveryMethod: 'standard' as const,
        purchaseAnnounced: true,
        createdAt: placedAt,
        placedAt,
        promisedBy: placedAt,
      };
    }),
  );
}

export async function editPastOrders(tx: Db, edits: PastEdit[]): Promise<void> {
  for (const { id, columns } of edits)
    await tx.update(orders).set(columns).where(eq(orders.id, id));
}

/** Deletes some of what a failed import had added. False once there is nothing left. */
export async function discardPastOrders(tx: Db, importedBy: string): Promise<boolean> {
  const some = tx
    .select({ id: orders.id })
    .from(orders)
    .where(eq(orders.importedBy, importedBy))
    .limit(DELETED_AT_ONCE);
  return (
    (await tx.delete(orders).where(inArray(orders.id, some)).returning({ id: orders.id })).length >
    0
  );
}

export async function totalPastOrders(db: Db): Promise<{ count: number; total: number }> {
  const [row] = await db
    .select({
      count: sql`count(*)`.mapWith(Number),
      total: sql`coalesce(sum(${orders.total}), 0)`.mapWith(Number),
    })
    .from(orders)
    .where(isNotNull(orders.formerNumber));
  return row ?? { count: 0, total: 0 };
}

/** Each of these addresses with each product that has been delivered to it, as `address id`. */
export async function readDeliveredProducts(db: Db, emails: string[]): Promise<Set<string>> {
  const rows = await db
    .select({ email: orders.email, lines: orders.lines })
    .from(orders)
    .where(and(inArray(orders.email, emails), eq(orders.status, 'delivered')));
  return new Set(
    rows.flatMap(({ email, lines }) => lines.map(({ productId }) => `${email} ${productId}`)),
  );
}

/** Every order that was placed, oldest id first, a page at a time. */
export function readOrdersAfter(db: Db, id: number, limit: number): Promise<OrderRow[]> {
  return db
    .select()
    .from(orders)
    .where(and(gt(orders.id, id), isNotNull(orders.placedAt)))
    .orderBy(orders.id)
    .limit(limit);
}
