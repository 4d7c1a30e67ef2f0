import type { ReturnStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import { DAY, dubaiDay, later } from '../../../core/dubai-time';
import { quantityIn, unitsOf } from '../orders/line-units';
import type { OrderLine, OrderRow, ReturnCase, TimelineEntry } from '../orders/order-tables';

// Which units of an order its returns have claimed. Nothing here reads or writes.

/** The title of the first activity of an order that replaces returned goods. */
export const REPLACEMENT = 'A replacement';

export interface ReturnWindow {
  days: number;
  now: Date;
}

const OPEN: ReturnStatus[] = ['requested', 'approved', 'received'];

export const isOpenReturn = ({ status }: ReturnCase): boolean => OPEN.includes(status);

const unitsWhere = ({ returns }: OrderRow, variantId: number, statuses: ReturnStatus[]): number =>
  quantityIn(
    returns.flatMap(({ status, lines }) => (statuses.includes(status) ? lines : [])),
    variantId,
  );

/** Those that the shopper still has. */
export const unitsAwaited = (order: OrderRow, variantId: number): number =>
  unitsWhere(order, variantId, ['requested', 'approved']);

/** Those that a return will refund or has replaced, and that no other refund may name. */
export const unitsInReturns = (order: OrderRow, variantId: number): number =>
  unitsWhere(order, variantId, [...OPEN, 'replaced']);

export function returnableUnits(order: OrderRow, line: OrderLine): number {
  return order.status === 'delivered'
    ? unitsOf(order, line).sent - unitsAwaited(order, line.variantId)
    : 0;
}

/** The last day to ask, in Dubai. */
export function lastReturnDay({ timeline }: OrderRow, days: number): string {
  return dubaiDay(later(new Date((timeline.at(-1) as TimelineEntry).at), days * DAY));
}
