import type { OrderStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import { sum } from '../../../core/money/allocation';
import { giftUnitsOf } from '../gifts/gift-lines';
import type { LineBatch, OrderLine, OrderRow, RefundedLine } from './order-tables';

/** Where each unit of a line is. The four add up to its quantity. */
export interface Units {
  held: number;
  sent: number;
  restocked: number;
  /** Refunded and not put back on sale. */
  writtenOff: number;
}

type Goods = Pick<OrderRow, 'status' | 'lines'>;

/** Where an order's status puts the units that no refund has taken out of it. */
const PLACE: Record<OrderStatus, keyof Units> = {
  pending_payment: 'held',
  placed: 'held',
  packed: 'held',
  ready_for_pickup: 'held',
  dispatched: 'sent',
  delivered: 'sent',
  cancelled: 'restocked',
  delivery_failed: 'sent',
  returned: 'restocked',
};

export function isInShop({ status }: Pick<OrderRow, 'status'>): boolean {
  return PLACE[status] === 'held';
}

export function unitsOf({ status }: Pick<OrderRow, 'status'>, line: OrderLine): Units {
  const { quantity, restocked = 0, writtenOff = 0 } = line;
  const units = { held: 0, sent: 0, restocked, writtenOff };
  units[PLACE[status]] += quantity - restocked - writtenOff;
  return units;
}

export function countUnits(order: Goods, ...places: (keyof Units)[]): number {
  return sum(order.lines.flatMap((line) => places.map((place) => unitsOf(order, line)[place])));
}

/** Whether the shop holds anything to send besides a free gift, which is the last unit of its line. */
export function holdsBoughtUnits(order: Goods): boolean {
  return order.lines.some((line) => unitsOf(order, line).held > giftUnitsOf(line));
}

export const lineIdOf = (line: OrderLine, at: number): number => line.id ?? at + 1;

export function quantityIn(named: RefundedLine[], variantId: number): number {
  return sum(named.map((line) => (line.variantId === variantId ? line.quantity : 0)));
}

/** The lines after the named units are refunded with no restocking. */
export function writeOff(order: Goods, named: RefundedLine[]): OrderLine[] {
  return order.lines.map((line) => {
    const { held, sent, writtenOff } = unitsOf(order, line);
    const count = Math.min(quantityIn(named, line.variantId), held + sent);
    return count > 0 ? { ...line, writtenOff: writtenOff + count } : line;
  });
}

/** The lines after the named units go back on sale, taken from the `first` kind while it lasts. */
export function takeBack(
  order: Goods,
  named: RefundedLine[],
  first: 'ordered' | 'writtenOff',
): OrderLine[] {
  return order.lines.map((line) => {
    const count = quantityIn(named, line.variantId);
    if (count === 0) return line;
    const { held, sent, writtenOff } = unitsOf(order, line);
    const recovered =
      first === 'writtenOff' ? Math.min(count, writtenOff) : Math.max(0, count - held - sent);
    return {
      ...line,
      restocked: (line.restocked ?? 0) + count,
      writtenOff: writtenOff - recovered,
    };
  });
}

export const unitsOut = ({
  quantity,
  restocked = 0,
  writtenOff = 0,
}: Omit<LineBatch, 'id'>): number => quantity - restocked - writtenOff;

/** The lines of an order that is leaving the shop, with what goes of each batch, and those marked of which nothing goes. */
export function markLeaving(order: Goods): OrderLine[] {
  return order.lines.map((line) => ({
    ...line,
    ...(unitsOf(order, line).held === 0 && { wasLeftOut: true }),
    batches: line.batches?.map((part) => ({ ...part, sent: unitsOut(part) })),
  }));
}
