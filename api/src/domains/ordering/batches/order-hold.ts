import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import type { Db } from '../../../core/database/database';
import { formatDate } from '../../../core/dubai-time';
import { Refusal } from '../../../core/http/refusal';
import { nameOf, stateOf } from '../../catalog';
import { isInShop } from '../orders/line-units';
import type { OrderRow } from '../orders/order-tables';
import { lockGoods, readKnownBatches, readUnsentWithBatches } from './batch-orders';
import { batchesIn, type KnownBatches } from './line-batches';

export type Hold = NonNullable<ManagedOrder['handling']['hold']>;

/** Why an order cannot go as it is. A parcel that is to be sent again is held only by a recall. */
export function holdOf(order: OrderRow, known: KnownBatches): Hold | undefined {
  const isUnsent = isInShop(order);
  if (!isUnsent && order.status !== 'delivery_failed') return undefined;
  const holds = order.lines.flatMap((line) =>
    batchesIn(order, line, known).flatMap(({ batch }): Hold[] => {
      const cause = stateOf(batch, known.today);
      const which = `Batch ${batch.code} of ${nameOf(line)}`;
      if (cause === 'recalled') return [{ cause, message: `${which} has been recalled` }];
      const message = `${which} is too old to send: it is best before ${formatDate(batch.expiresOn)}`;
      return cause === 'too_old' && isUnsent ? [{ cause, message }] : [];
    }),
  );
  if (holds.length === 0) return undefined;
  return {
    cause: holds.some(({ cause }) => cause === 'recalled') ? 'recalled' : 'too_old',
    message: holds.map(({ message }) => message).join('. '),
  };
}

/** Refuses a move that would take a held order nearer to its shopper. */
export async function refuseHeld(
  tx: Db,
  order: OrderRow,
  { to, isQuiet }: { to: OrderRow['status']; isQuiet?: boolean },
  now: Date,
): Promise<void> {
  if (order.batchIds.length === 0 || ['placed', 'delivery_failed', 'returned'].includes(to)) return;
  // A recall that is under way then either holds this order, or lists it as sent.
  await lockGoods(tx, order);
  // A courier who tells what became of a parcel has had it, and a recall has to know of that.
  if (isQuiet && to === 'dispatched') return;
  const hold = holdOf(order, await readKnownBatches(tx, [order], now));
  if (!hold) return;
  const advice = isInShop(order) ? 'Give the order other units first' : 'Take the parcel back';
  throw new Refusal(409, 'order_held', `${hold.message}. ${advice}`);
}

/** Oldest first. */
export async function readHeldOrders(db: Db, now: Date): Promise<OrderRow[]> {
  const rows = await readUnsentWithBatches(db);
  const known = await readKnownBatches(db, rows, now);
  return rows.filter((order) => holdOf(order, known));
}
