import { vatOnGoods } from '../../../core/money/vat';
import { addUp, type DeliveryRates } from '../carts/price-cart';
import type { Priced } from './priced-subscription';
import type { Announcement, SubscriptionRow } from './subscription-tables';

// A price that the shopper has been told is a ceiling for that order. It is never a floor.

/** `today` is what can be had, and `whole` what every item would cost if none were short. */
export function announce(row: SubscriptionRow, today: Priced, whole: Priced): Announcement {
  return {
    period: row.period,
    dueOn: row.dueOn,
    percent: today.percent,
    lines: whole.lines.map((full) => {
      const { variantId, quantity, unitPrice, regularPrice, promotion, total } =
        today.lines.find(
          (line) => line.variantId === full.variantId && line.quantity === full.quantity,
        ) ?? full;
      return { variantId, quantity, unitPrice, regularPrice, promotion, total };
    }),
    deliveryMethod: row.deliveryMethod,
    emirate: row.address?.emirate,
    deliveryFee: today.delivery[row.deliveryMethod].fee,
  };
}

/** It holds through retries. For an order that was put off, it holds until the day that it named. */
export function currentAnnouncement(row: SubscriptionRow, today: string): Announcement | null {
  const { announced } = row;
  if (announced?.period !== row.period) return null;
  return announced.dueOn === row.dueOn || today <= announced.dueOn ? announced : null;
}

/** The fee is held only for the order that was announced: a smaller one may lose its free delivery. */
function isSameOrder(
  row: SubscriptionRow,
  { lines, deliveryMethod, emirate }: Announcement,
): boolean {
  const isKept = ({ variantId, quantity }: Announcement['lines'][number]) =>
    row.items.some((item) => item.variantId === variantId && item.quantity >= quantity);
  const isSamePlace = !emirate || emirate === row.address?.emirate;
  return row.deliveryMethod === deliveryMethod && isSamePlace && lines.every(isKept);
}

/** Each line, and the delivery, at the lower of today's price and the announced one. */
export function capAtAnnounced(
  announced: Announcement,
  row: SubscriptionRow,
  priced: Priced,
  rates: DeliveryRates,
): Priced {
  const lines = priced.lines.map((line) => {
    const told = announced.lines.find(({ variantId }) => variantId === line.variantId);
    const total = told ? Math.floor((told.total * line.quantity) / told.quantity) : Infinity;
    if (!told || line.total <= total) return line;
    const { unitPrice, regularPrice, promotion } = told;
    const discount = unitPrice * line.quantity - total;
    return {
      ...line,
      unitPrice,
      regularPrice,
      promotion,
      discount,
      total,
      vat: vatOnGoods(total, line),
    };
  });

  const heldRates = { ...rates };
  const method = row.deliveryMethod;
  if (method !== 'pickup' && isSameOrder(row, announced))
    heldRates[method] = {
      ...rates[method],
      fee: Math.min(rates[method].fee, announced.deliveryFee),
    };

  const isAnyHeld = lines.some((line) => !priced.lines.includes(line));
  return {
    ...priced,
    ...addUp(lines, heldRates),
    percent: isAnyHeld ? announced.percent : priced.percent,
  };
}
