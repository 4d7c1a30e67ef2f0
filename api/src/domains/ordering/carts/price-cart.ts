import type { DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import { spread, sum } from '../../../core/money/allocation';
import type { Line, LinePrice } from '../../../core/money/priced-line';
import { vatOnGoods, vatWithin } from '../../../core/money/vat';
import {
  amountOff,
  isCovered,
  whyNotForCart,
  whyNotNow,
  type CodeRefusal,
  type CodeTerms,
  type CoveredLine,
} from '../promotions/coupon-terms';

// Every amount here is whole fils, VAT included.

/** `freeFrom` is null for a fee that is never waived. */
export type DeliveryRates = Record<
  'standard' | 'express',
  { fee: number; freeFrom: number | null }
>;

/** The whole order, by one way of delivery. */
export interface Quote {
  fee: number;
  feeVat: number;
  remainingForFree: number;
  /** What the fee would have been. Present only when a code gives free delivery. */
  waived?: number;
  total: number;
  vat: number;
}

/** One unit of a variant, free to a cart whose goods come to `minTotal` after discounts. */
export interface Gift<L extends Line = Line> {
  id: number;
  minTotal: number;
  line: L;
  /** The units that this cart could have, bought and given together. */
  stock: number;
}

export interface PricedCart<L extends Line = Line> {
  lines: (L & LinePrice)[];
  subtotal: number;
  discount: number;
  total: number;
  vat: number;
  /** Set when a code was given and does not hold. The cart is then priced without it. */
  codeRefusal: CodeRefusal | null;
  hasFreeDelivery: boolean;
  delivery: Record<DeliveryMethod, Quote>;
  /** In none of the lines and totals. `withGift` puts it among them for an order. */
  gift: Gift<L> | null;
  /** The nearest that a larger cart would get. */
  nextGift: Gift<L> | null;
}

const gross = (line: Line) => line.unitPrice * line.quantity;

/** What the shopper buys of a variant comes before what they are given of it. */
export function isGiftLeft({ line, stock }: Gift, lines: Line[]): boolean {
  return stock > (lines.find(({ variantId }) => variantId === line.variantId)?.quantity ?? 0);
}

/** One gift: that of the highest total reached, and among equals the oldest. */
function chooseGifts<L extends Line>(gifts: Gift<L>[], lines: Line[], total: number) {
  const left = gifts
    .filter((gift) => isGiftLeft(gift, lines))
    .sort((a, b) => Math.abs(a.minTotal - total) - Math.abs(b.minTotal - total) || a.id - b.id);
  const gift = left.find(({ minTotal }) => minTotal <= total) ?? null;
  const isNext = ({ minTotal, line }: Gift<L>) =>
    minTotal > total && line.variantId !== gift?.line.variantId;
  return { gift, nextGift: left.find(isNext) ?? null };
}

/** Decides every amount that a shopper is shown or charged. */
export function priceCart<L extends Line & CoveredLine>(cart: {
  lines: L[];
  code: CodeTerms | null;
  gifts?: Gift<L>[];
  rates: DeliveryRates;
  now: Date;
}): PricedCart<L> {
  const { code, gifts = [], rates, now } = cart;
  const subtotal = sum(cart.lines.map(gross));
  const hasOffer = cart.lines.some((line) => line.buyOneGetOne);

  const codeRefusal =
    code &&
    (whyNotNow(code, now) ?? whyNotForCart(code, { goods: subtotal, hasOffer, lines: cart.lines }));
  const held = codeRefusal ? null : code;
  const covered = cart.lines.map((line) => ({
    key: line.variantId,
    weight: held && isCovered(held, line) ? gross(line) : 0,
  }));
  const shares = spread(
    held ? amountOff(held, sum(covered.map(({ weight }) => weight))) : 0,
    covered,
  );

  const lines = cart.lines.map((line, index): L & LinePrice => {
    const freeUnits = line.buyOneGetOne ? Math.floor(line.quantity / 2) : 0;
    const share = shares[index] ?? 0;
    const discount = freeUnits * line.unitPrice + share;
    const total = gross(line) - discount;
    return {
      ...line,
      discount,
      total,
      vat: vatOnGoods(total, line),
      ...(held?.code && { codeShare: share }),
    };
  });
  const totals = addUp(lines, rates, held?.freeDelivery);
  return { ...totals, ...chooseGifts(gifts, lines, totals.total), codeRefusal };
}

/** The totals of lines that have their prices, by each way of delivery. */
export function addUp<L extends Line>(
  lines: (L & LinePrice)[],
  rates: DeliveryRates,
  hasFreeDelivery = false,
): Omit<PricedCart<L>, 'codeRefusal' | 'gift' | 'nextGift'> {
  const subtotal = sum(lines.map(gross));
  const total = sum(lines.map((line) => line.total));
  const vat = sum(lines.map((line) => line.vat));

  const delivery = quoteDelivery({ total, vat, hasFreeDelivery }, rates);
  return { lines, subtotal, discount: subtotal - total, total, vat, hasFreeDelivery, delivery };
}

export interface QuotedGoods {
  total: number;
  vat: number;
  hasFreeDelivery?: boolean;
}

export function quoteDelivery(
  { total, vat, hasFreeDelivery }: QuotedGoods,
  rates: DeliveryRates,
): PricedCart['delivery'] {
  function quote(rate: DeliveryRates['standard']): Quote {
    const fee = rate.freeFrom !== null && total >= rate.freeFrom ? 0 : rate.fee;
    if (hasFreeDelivery) return { fee: 0, feeVat: 0, remainingForFree: 0, waived: fee, total, vat };
    const feeVat = vatWithin(fee);
    const remainingForFree = fee > 0 && rate.freeFrom !== null ? rate.freeFrom - total : 0;
    return { fee, feeVat, remainingForFree, total: total + fee, vat: vat + feeVat };
  }
  return {
    standard: quote(rates.standard),
    express: quote(rates.express),
    pickup: quote({ fee: 0, freeFrom: 0 }),
  };
}
