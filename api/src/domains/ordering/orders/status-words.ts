import type { OrderStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import { formatDay, formatTime } from '../../../core/dubai-time';
import type { OrderRow } from './order-tables';

// How staff are told of an order's status.

export const statusInWords = (status: OrderStatus): string =>
  status === 'delivery_failed' ? 'undeliverable' : status.replaceAll('_', ' ');

/** Such as " (by packer@example.com at 2:05 PM on Tue 2 Mar)", if it is known who set the present status. */
export function whoMovedIt({ timeline }: OrderRow): string {
  const { by, at = '' } = timeline.at(-1) ?? {};
  return by ? ` (by ${by} at ${formatTime(new Date(at))} on ${formatDay(new Date(at))})` : '';
}

export const IS_HISTORY = 'This order was imported as history, so it moves no goods or money here';

const FIRST: Partial<Record<`${OrderStatus} ${OrderStatus}`, string>> = {
  'placed dispatched': 'Pack it first',
  'placed ready_for_pickup': 'Pack it first',
  'packed delivered': 'Dispatch it first',
  'dispatched returned': 'Record the failed delivery first',
  'delivery_failed delivered': 'Dispatch it again first',
  'delivery_failed cancelled': 'Mark it as returned when the parcel is back',
  'delivered returned': 'Start a return for its items',
};

export function whyNotMoved(order: OrderRow, to: OrderStatus): string {
  const { deliveryMethod: method, status } = order;
  if (order.formerNumber)
    return `${IS_HISTORY}. One that was not sent can be marked as delivered or cancelled`;
  const advice = method !== 'pickup' && FIRST[`${status} ${to}`];
  const refusal = `This ${method} order is ${statusInWords(status)}${whoMovedIt(order)}, so it cannot become ${statusInWords(to)}`;
  return advice ? `${refusal}. ${advice}` : refusal;
}
