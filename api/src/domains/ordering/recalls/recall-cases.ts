// How an order stands with a batch that it has. Nothing here reads or writes.
import type { Settlement } from '@afiya/contracts/backoffice/batch-fields';
import type { BatchOrder } from '@afiya/contracts/backoffice/recalls';
import { unitsOfShare, type Batch } from '../../catalog';
import { sharesOf, type KnownBatches } from '../batches/line-batches';
import { isInShop, quantityIn } from '../orders/line-units';
import type { OrderLine, OrderRow, RecallCase } from '../orders/order-tables';
import { isCalledOff } from '../orders/order-transitions';
import { isOpenReturn } from '../returns/return-units';

export const caseOf = ({ recalls }: OrderRow, batchId: number): RecallCase | undefined =>
  recalls.find((each) => each.batchId === batchId);

export function withCase(order: OrderRow, changes: RecallCase): Pick<OrderRow, 'recalls'> {
  const others = order.recalls.filter(({ batchId }) => batchId !== changes.batchId);
  return { recalls: [...others, { ...caseOf(order, changes.batchId), ...changes }] };
}

/** The line that has the batch. One whose units have all come back is kept only if the recall came first. */
export function lineWith(
  order: OrderRow,
  batch: Batch,
): { line: OrderLine; units: number } | undefined {
  const line = order.lines.find(({ variantId }) => variantId === batch.variantId);
  const part = line?.batches?.find(({ id }) => id === batch.id);
  if (!line || !part || isCalledOff(order)) return undefined;
  const units = isInShop(order)
    ? unitsOfShare(sharesOf(order, line), batch.id)
    : part.sent || (caseOf(order, batch.id) ? part.quantity : 0);
  return units > 0 ? { line, units } : undefined;
}

export function settlementOf(order: OrderRow, line: OrderLine, batchId: number): Settlement {
  if (caseOf(order, batchId)?.settledAt) return 'by_hand';
  const returns = order.returns.filter(({ lines }) => quantityIn(lines, line.variantId) > 0);
  if (returns.some(isOpenReturn)) return 'returning';
  if (order.paymentStatus === 'refunded') return 'refunded';
  if (unitsOfShare(sharesOf(order, line), batchId) > 0) return 'open';
  return returns.some(({ status }) => status === 'replaced') ? 'replaced' : 'refunded';
}

export const isSettled = (settlement: BatchOrder['settlement']): boolean =>
  settlement !== undefined && settlement !== 'open' && settlement !== 'returning';

export function viewBatchOrder(order: OrderRow, batch: Batch): BatchOrder | undefined {
  const found = lineWith(order, batch);
  if (!found) return undefined;
  const hasLeft = !isInShop(order);
  return {
    reference: order.reference,
    status: order.status,
    created_at: order.createdAt.toISOString(),
    name: `${order.firstName} ${order.lastName}`.trim(),
    email: order.email,
    phone_number: order.phoneNumber,
    units: found.units,
    has_left: hasLeft,
    emailed_at: caseOf(order, batch.id)?.emailedAt,
    settlement: hasLeft && batch.recalledAt ? settlementOf(order, found.line, batch.id) : undefined,
  };
}

/** The recalls that have been announced of goods that this order has left the shop with. */
export function recallsOf(
  order: OrderRow,
  { byId }: KnownBatches,
): { batch: Batch; line: OrderLine }[] {
  if (isInShop(order)) return [];
  return order.batchIds.flatMap((id) => {
    const batch = byId.get(id);
    const found = batch?.recallNotice && lineWith(order, batch);
    return found ? [{ batch, line: found.line }] : [];
  });
}
