import { refundForUnits } from '@afiya/contracts/backoffice/refund-share';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { sum } from '../../../core/money/allocation';
import { formatAed } from '../../../core/money/format-money';
import { nameOf } from '../../catalog';
import { unitsAwaited, unitsInReturns } from '../returns/return-units';
import {
  countUnits,
  holdsBoughtUnits,
  isInShop,
  quantityIn,
  takeBack,
  unitsOf,
  writeOff,
} from './line-units';
import { requireLine } from './named-lines';
import { leftToRefund } from './order-money';
import type { OrderLine, OrderRow, RefundedLine, RefundRow } from './order-tables';
import { isCalledOff } from './order-transitions';

// What a refund or a return that staff ask for comes to. Nothing here reads or writes.

export interface RefundInput {
  amount?: number;
  lines?: RefundedLine[];
  delivery: boolean;
  restock: boolean;
}

export interface RefundPlan {
  /** May be 0, when only goods come back. */
  amount: number;
  refundedUnits: RefundedLine[];
  /** Whether the amount includes the delivery fee. */
  delivery: boolean;
  lines: OrderLine[];
}

export function unitsRefunded(earlier: RefundRow[], variantId: number): number {
  return quantityIn(
    earlier.flatMap(({ lines }) => lines),
    variantId,
  );
}

/** The units of a line that can go back on sale with no more money owed for them. */
export function restockable(order: OrderRow, earlier: RefundRow[], line: OrderLine): number {
  if (order.formerNumber) return 0;
  const { sent, writtenOff } = unitsOf(order, line);
  const isRepaid = order.paymentStatus !== 'unpaid' && leftToRefund(order, earlier) === 0;
  return writtenOff + (isRepaid ? sent - unitsAwaited(order, line.variantId) : 0);
}

const nothingToRefund = () =>
  new Refusal(409, 'nothing_to_refund', 'This order has no payment left to refund');

function checkUnits(
  order: OrderRow,
  named: RefundedLine[],
  { most, verb }: { most(line: OrderLine): number; verb: string },
): void {
  for (const { variantId, quantity } of named) {
    const line = requireLine(order, variantId);
    if (quantity <= most(line)) continue;
    const why = unitsInReturns(order, variantId) > 0 ? ', since a return has the rest' : '';
    const message = `Only ${most(line)} of ${nameOf(line)} can still be ${verb}${why}`;
    throw invalidField('lines', message, 'refund_too_large');
  }
}

/** Units that were written off stay so, unless the whole order was: then they are what is meant. */
function everythingOut(order: OrderRow): RefundedLine[] {
  const isAllWrittenOff = countUnits(order, 'held', 'sent', 'restocked') === 0;
  return order.lines.flatMap((line) => {
    const { held, sent, writtenOff } = unitsOf(order, line);
    const quantity = isAllWrittenOff ? writtenOff : held + sent;
    return quantity > 0 ? [{ variantId: line.variantId, quantity }] : [];
  });
}

export function refuseSecondFeeRefund(earlier: RefundRow[]): void {
  if (earlier.some((refund) => refund.delivery))
    throw invalidField('delivery', 'The delivery fee has been refunded already');
}

/** What these units of a line cost, after those that have been refunded. */
export function worthOf(line: OrderLine, earlier: RefundRow[], units: number): number {
  return refundForUnits(
    { ...line, hasGift: Boolean(line.gift), refunded: unitsRefunded(earlier, line.variantId) },
    units,
  );
}

export function planRefund(order: OrderRow, earlier: RefundRow[], asked: RefundInput): RefundPlan {
  const left = leftToRefund(order, earlier);
  const { delivery, restock } = asked;
  const namesParts = asked.lines !== undefined || delivery;
  const unrefunded = (line: OrderLine) =>
    line.quantity - unitsRefunded(earlier, line.variantId) - unitsInReturns(order, line.variantId);
  const named = asked.lines ?? (restock && !delivery ? everythingOut(order) : []);

  if (order.balance > 0 && !isCalledOff(order))
    throw new Refusal(
      409,
      'balance_due',
      `This order still has ${formatAed(order.balance)} to pay. Correct or cancel it, or refund it once that is paid`,
    );
  if (delivery) refuseSecondFeeRefund(earlier);
  checkUnits(
    order,
    named,
    restock
      ? {
          most: (line) =>
            line.quantity - unitsOf(order, line).restocked - unitsAwaited(order, line.variantId),
          verb: 'put back in stock',
        }
      : { most: unrefunded, verb: 'refunded' },
  );

  const refunded = order.lines.map((line) => {
    const { variantId } = line;
    const count = Math.min(quantityIn(named, variantId), unrefunded(line));
    return { variantId, quantity: count, worth: worthOf(line, earlier, count) };
  });
  const worth = sum(refunded.map((line) => line.worth)) + (delivery ? order.deliveryFee : 0);
  // An earlier refund of a plain amount may have left less than the items cost.
  const askedFor = namesParts ? Math.min(worth, left) : (asked.amount ?? left);
  const lines = restock ? takeBack(order, named, 'ordered') : writeOff(order, named);
  // With no goods left to send there is no delivery to charge for, and the order ends.
  const leavesNothing = namesParts && isInShop(order) && !holdsBoughtUnits({ ...order, lines });
  const amount = leavesNothing ? left : askedFor;

  const takesGoods = restock && named.length > 0;
  if (order.paymentStatus === 'unpaid' || (left === 0 && (!takesGoods || amount > 0)))
    throw nothingToRefund();
  if (amount > left)
    throw invalidField('amount', `Only ${formatAed(left)} is left to refund`, 'refund_too_large');
  if (amount === 0 && !takesGoods)
    throw invalidField('lines', 'Choose something that was paid for');
  if (restock && amount < left && !asked.lines?.length)
    throw invalidField(
      'restock',
      'To put items back in stock with a part refund, name them in lines',
    );

  return {
    amount,
    refundedUnits: refunded.flatMap(({ worth, ...units }) => (units.quantity > 0 ? [units] : [])),
    delivery: delivery || (amount > askedFor && order.deliveryFee > 0),
    lines,
  };
}

/** The lines after goods that are already refunded come back. */
export function planRestock(
  order: OrderRow,
  earlier: RefundRow[],
  named: RefundedLine[],
): OrderLine[] {
  const most = (line: OrderLine) => restockable(order, earlier, line);
  checkUnits(order, named, { most, verb: 'put back in stock without a refund' });
  return takeBack(order, named, 'writtenOff');
}

/** An order that still waits to go, though its goods or its money have all been refunded. */
export function hasNothingToSend(order: OrderRow, earlier: RefundRow[]): boolean {
  // A correction may have made the order free, and its goods are still owed.
  const isRepaid =
    earlier.some(({ isSurplus }) => !isSurplus) && leftToRefund(order, earlier) === 0;
  return isInShop(order) && (isRepaid || countUnits(order, 'held') === 0);
}
