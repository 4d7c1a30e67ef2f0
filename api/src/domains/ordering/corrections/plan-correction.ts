import type { Correction } from '@afiya/contracts/backoffice/corrections';
import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import type { Address } from '@afiya/contracts/cart-checkout/address';
import { buildingOf } from '@afiya/contracts/cart-checkout/building';
import { MAX_CART_LINES, PROVIDER, type Emirate } from '@afiya/contracts/cart-checkout/vocabulary';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { sum } from '../../../core/money/allocation';
import { formatAed } from '../../../core/money/format-money';
import { vatOnGoods } from '../../../core/money/vat';
import { sha256 } from '../../../core/secrets';
import { nameOf, type Offer } from '../../catalog';
import { quoteDelivery } from '../carts/price-cart';
import { promiseFor } from '../delivery/delivery-promise';
import { deliveryRates } from '../delivery/delivery-rates';
import { refuseObstacle, whyNever } from '../delivery/delivery-refusals';
import { giftUnitsOf } from '../gifts/gift-lines';
import { holdsBoughtUnits, isInShop, lineIdOf, quantityIn, unitsOf } from '../orders/line-units';
import { withVariantIds } from '../orders/named-lines';
import { chargeOf, feeVatOf, leftToRefund, paidOf } from '../orders/order-money';
import type { OrderLine, OrderRow, RefundRow } from '../orders/order-tables';
import { unitsRefunded } from '../orders/staff-refunds';
import { statusInWords, whoMovedIt } from '../orders/status-words';

// What a correction comes to. Nothing here reads or writes.

export function correctableOf(order: OrderRow): 'all' | 'details' | 'nothing' {
  if (order.formerNumber) return 'nothing';
  if (order.status === 'pending_payment' || order.status === 'delivery_failed') return 'details';
  return isInShop(order) ? 'all' : 'nothing';
}

export function versionOf({ address, phoneNumber, note, lines }: OrderRow): string {
  const units = lines.map(({ variantId, quantity }) => [variantId, quantity]);
  return sha256(JSON.stringify([placeInWords(address), phoneNumber, note, units])).slice(0, 12);
}

export interface CorrectionPlan {
  /** The order as it will be, but for the stock that its new units take. */
  after: OrderRow;
  /** What a paid order gets back. */
  surplus: number;
  /** For staff. Empty if nothing changes. */
  changes: string[];
}

interface Facts {
  shop: EditableSettings;
  offers: Map<number, Offer>;
  refunds: RefundRow[];
  now: Date;
}

const placeInWords = (address: Address | null): string =>
  [buildingOf(address), address?.street, address?.area, address?.emirate, address?.nearest_landmark]
    .filter(Boolean)
    .join(', ');

type Price = Pick<OrderLine, 'total' | 'codeShare' | 'additions'>;

/** Those that were added last go first, so that undoing a correction gives back just what it cost. */
function withFewerUnits(line: OrderLine, were: number, are: number): Price {
  const additions = [...(line.additions ?? [])];
  let [units, { total, codeShare }] = [were, line];
  while (units > are) {
    const added = additions.pop();
    const batch = added ?? { units, total };
    const staying = Math.max(0, batch.units - (units - are));
    const kept = Math.round((batch.total * staying) / batch.units);
    if (added && staying > 0) additions.push({ units: staying, total: kept });
    // The code's share is of the units that were ordered with it.
    if (!added && codeShare) codeShare -= Math.round((codeShare * (units - are)) / units);
    total -= batch.total - kept;
    units -= batch.units - staying;
  }
  return { total, codeShare, additions };
}

function withMoreUnits(line: OrderLine, units: number, percentOff: number): Price {
  const total = Math.round((units * line.unitPrice * (100 - percentOff)) / 100);
  return { total: line.total + total, additions: [...(line.additions ?? []), { units, total }] };
}

/**
 * Units that stay keep what they cost, and those that go give it back. Those that are added cost the
 * line's price, less the percentage. A free gift is the last unit to go.
 */
export function withQuantity(line: OrderLine, quantity: number, percentOff = 0): OrderLine {
  const paidFor = (count: number) =>
    Math.ceil(Math.max(0, count - giftUnitsOf(line)) / (line.buyOneGetOne ? 2 : 1));
  const [were, are] = [paidFor(line.quantity), paidFor(quantity)];
  const price =
    are > were ? withMoreUnits(line, are - were, percentOff) : withFewerUnits(line, were, are);
  return {
    ...line,
    ...price,
    quantity,
    discount: quantity * line.unitPrice - price.total,
    vat: vatOnGoods(price.total, line),
  };
}

function correctLines(order: OrderRow, asked: Correction, { offers, refunds }: Facts): OrderLine[] {
  // Lines of version 0.1.0 are numbered by their place, which a removal would shift.
  const lines = order.lines.map((line, at): OrderLine => ({ ...line, id: lineIdOf(line, at) }));
  let lastId = Math.max(order.lastLineId, ...lines.map(lineIdOf));
  for (const { variantId, quantity } of withVariantIds(order, asked.lines ?? [])) {
    const at = lines.findIndex((line) => line.variantId === variantId);
    const [line, offer] = [lines[at], offers.get(variantId)];
    if (quantity === (line?.quantity ?? 0)) continue;
    if (quantity > (line?.quantity ?? 0) && !offer)
      throw invalidField(
        'lines',
        `${line ? nameOf(line) : 'That item'} is not on sale`,
        'unavailable',
      );
    if (
      line &&
      (unitsRefunded(refunds, variantId) > 0 || unitsOf(order, line).held < line.quantity)
    )
      throw invalidField(
        'lines',
        `Units of ${nameOf(line)} have been refunded, so that line cannot be corrected`,
      );
    if (line) lines[at] = withQuantity(line, quantity, asked.percent_off);
    else {
      const { available, shortUnits, ...labels } = offer as Offer;
      const empty = {
        ...labels,
        id: (lastId += 1),
        quantity: 0,
        discount: 0,
        total: 0,
        vat: 0,
        stockTaken: 0,
      };
      lines.push(withQuantity(empty, quantity, asked.percent_off));
    }
  }
  const kept = lines.filter(({ quantity }) => quantity > 0);
  if (isInShop(order) && !holdsBoughtUnits({ ...order, lines: kept }))
    throw invalidField('lines', 'That would leave nothing to send. Cancel the order instead');
  if (kept.length > Math.max(MAX_CART_LINES, order.lines.length))
    throw invalidField('lines', `An order can have ${MAX_CART_LINES} lines`);
  return kept;
}

function correctAddress({ address }: OrderRow, asked: Correction): Address | null {
  if (!asked.address) return address;
  if (!address)
    throw invalidField('address', 'This order is collected from the store, so it has no address');
  return { ...address, ...asked.address };
}

/** Only another emirate changes the fee: nobody is charged for delivery because the shop took an item out. */
function correctDelivery(
  order: OrderRow,
  emirate: Emirate | undefined,
  goods: number,
  { shop, refunds, now }: Facts,
): Partial<OrderRow> {
  const { deliveryMethod: method, address, cashFee } = order;
  if (emirate === address?.emirate) return {};
  refuseObstacle(whyNever(shop.delivery_rules, method, emirate));
  const feeTo = (place?: Emirate) =>
    quoteDelivery({ total: goods, vat: 0 }, deliveryRates(shop, place))[method].fee;
  const keepsFee =
    feeTo(emirate) === feeTo(address?.emirate) ||
    order.status === 'delivery_failed' ||
    order.total === 0 ||
    refunds.some(({ delivery }) => delivery);
  return {
    ...(method === 'standard' && promiseFor(shop.delivery_rules, method, now, emirate)),
    ...(order.waivedFee === null
      ? !keepsFee && { deliveryFee: feeTo(emirate) + cashFee }
      : { waivedFee: feeTo(emirate) }),
  };
}

function describeChanges(before: OrderRow, after: OrderRow): string[] {
  const count = ({ lines }: OrderRow, variantId: number) => quantityIn(lines, variantId);
  const everyLine = new Map(
    [...before.lines, ...after.lines].map((line) => [line.variantId, line]),
  );
  const pairs = [
    ['Address', placeInWords(before.address), placeInWords(after.address)],
    ['Phone', before.phoneNumber, after.phoneNumber],
    ['Delivery note', before.note || 'none', after.note || 'none'],
    ...[...everyLine].map(([id, line]) => [nameOf(line), count(before, id), count(after, id)]),
    ['Delivery fee', formatAed(before.deliveryFee), formatAed(after.deliveryFee)],
    ['Total', formatAed(before.total), formatAed(after.total)],
    ...(before.balance > 0 && after.balance > 0
      ? [['Balance paid by', before.balanceBy, after.balanceBy]]
      : []),
  ];
  return pairs.flatMap(([what, was, is]) => (was === is ? [] : [`${what}: ${was} → ${is}`]));
}

function refuseTooLate(order: OrderRow, { version, lines }: Correction): void {
  const correctable = correctableOf(order);
  if (correctable === 'nothing' || (correctable === 'details' && lines?.length)) {
    const what =
      correctable === 'nothing' ? 'it can no longer be corrected' : 'its items cannot be corrected';
    throw new Refusal(
      409,
      'not_correctable',
      `This order is ${statusInWords(order.status)}${whoMovedIt(order)}, so ${what}`,
    );
  }
  if (version !== undefined && version !== versionOf(order)) {
    const by = order.activity.findLast(({ kind }) => kind === 'correction')?.by ?? 'Someone';
    throw new Refusal(
      409,
      'edited_meanwhile',
      `${by} has corrected this order since you opened it. Look at it again first`,
    );
  }
}

export function planCorrection(order: OrderRow, asked: Correction, facts: Facts): CorrectionPlan {
  refuseTooLate(order, asked);
  const lines = correctLines(order, asked, facts);
  const address = correctAddress(order, asked);
  const goods = sum(lines.map((line) => line.total));
  const subtotal = sum(lines.map((line) => line.unitPrice * line.quantity));
  const moved = { ...order, ...correctDelivery(order, address?.emirate, goods, facts) };
  const total = goods + moved.deliveryFee;
  const isPaid = order.paymentStatus !== 'unpaid';
  if (asked.collect_by === 'link' && !isPaid && order.provider === PROVIDER.cash)
    throw invalidField(
      'collect_by',
      'All of this order is due in cash. To be paid through a link, cancel it and take a new order',
    );

  if (total !== order.total && order.status === 'pending_payment')
    throw new Refusal(
      409,
      'not_correctable',
      'That would change the total while the shopper is paying it. Correct it once it is paid',
    );
  const refunded = paidOf(order) - leftToRefund(order, facts.refunds);
  if (refunded > 0 && total < order.total && total <= refunded)
    throw invalidField(
      'lines',
      `${formatAed(refunded)} has been refunded already, which is all that would be left. Cancel the order instead`,
    );

  const balance = isPaid ? total - paidOf(order) : 0;
  const after: OrderRow = {
    ...moved,
    address,
    phoneNumber: asked.phone_number ?? order.phoneNumber,
    note: asked.note ?? order.note,
    lines,
    lastLineId: Math.max(order.lastLineId, ...order.lines.map(lineIdOf), ...lines.map(lineIdOf)),
    subtotal,
    discount: subtotal - goods,
    total,
    vat: sum(lines.map((line) => line.vat)) + feeVatOf(moved),
    charged: isPaid ? chargeOf(order) : null,
    balance: Math.max(0, balance),
    balanceBy: asked.collect_by ?? (order.balance > 0 ? order.balanceBy : 'cash'),
  };
  return { after, surplus: Math.max(0, -balance), changes: describeChanges(order, after) };
}
