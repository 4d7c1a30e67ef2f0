import { refundForUnits } from '@afiya/contracts/backoffice/refund-share';
import type { Changes } from '../../database/changes';
import type { Db } from '../../database/database';
import { invalidField } from '../../http/refusal';
import { sum } from '../../money/shares';
import { nameOf } from '../stock';
import { release } from './reservation';
import { saveOrder } from './store';
import type { OrderRow, RefundedLine, RefundRow } from './tables';

export function unitsRefunded(earlier: RefundRow[], variantId: number): number {
  const lines = earlier.flatMap((refund) => refund.lines);
  return sum(lines.map((line) => (line.variantId === variantId ? line.quantity : 0)));
}

/** What the shopper paid for these units, and for delivery if that is asked for. */
export function worthOf(
  order: OrderRow,
  earlier: RefundRow[],
  { lines, delivery }: { lines: RefundedLine[]; delivery: boolean },
): number {
  if (new Set(lines.map(({ variantId }) => variantId)).size < lines.length)
    throw invalidField('lines', 'An item is named twice');
  if (delivery && earlier.some((refund) => refund.delivery))
    throw invalidField('delivery', 'The delivery fee has been refunded already');

  const goods = lines.map(({ variantId, quantity }) => {
    const line = order.lines.find((each) => each.variantId === variantId);
    if (!line) throw invalidField('lines', 'That item is not in this order');
    const refunded = unitsRefunded(earlier, variantId);
    if (refunded + quantity > line.quantity) {
      const message = `Only ${line.quantity - refunded} of ${nameOf(line)} can still be refunded`;
      throw invalidField('lines', message, 'refund_too_large');
    }
    return refundForUnits({ ...line, refunded }, quantity);
  });
  const worth = sum(goods) + (delivery ? order.deliveryFee : 0);
  if (worth === 0) throw invalidField('lines', 'Choose something that was paid for');
  return worth;
}

/** The order stops holding these units, so that cancelling it cannot return them a second time. */
export async function restock(
  tx: Db,
  changes: Changes,
  order: OrderRow,
  units: RefundedLine[],
): Promise<OrderRow> {
  if (order.status === 'cancelled') return order;
  const back = ({ variantId, stockTaken }: OrderRow['lines'][0]): number =>
    Math.min(stockTaken, units.find((unit) => unit.variantId === variantId)?.quantity ?? 0);
  await release(tx, changes, {
    ...order,
    couponCode: null,
    lines: order.lines.map((line) => ({ ...line, stockTaken: back(line) })),
  });
  return saveOrder(tx, order, {
    lines: order.lines.map((line) => ({ ...line, stockTaken: line.stockTaken - back(line) })),
  });
}
