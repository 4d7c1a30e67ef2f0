import type { DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import { spread, sum } from '../../../core/money/allocation';
import type { Line, LinePrice } from '../../../core/money/priced-line';
import { vatWithin } from '../../../core/money/vat';
import {
  amountOff,
  whyNotForCart,
  whyNotNow,
  type CodeRefusal,
  type CodeTerms,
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
  total: number;
  vat: number;
}

export interface PricedCart<L extends Line = Line> {
  lines: (L & LinePrice)[];
  subtotal: number;
  discount: number;
  total: number;
  vat: number;
  /** Set when a code was given and does not hold. The cart is then priced without it. */
  codeRefusal: CodeRefusal | null;
  delivery: Record<DeliveryMethod, Quote>;
}

const gross = (line: Line) => line.unitPrice * line.quantity;

/** Decides every amount that a shopper is shown or charged. */
export function priceCart<L extends Line>(cart: {
  lines: L[];
  code: CodeTerms | null;
  rates: DeliveryRates;
  now: Date;
}): PricedCart<L> {
  const { code, rates, now } = cart;
  const subtotal = sum(cart.lines.map(gross));
  const hasOffer = cart.lines.some((line) => line.buyOneGetOne);

  const codeRefusal =
    code && (whyNotNow(code, now) ?? whyNotForCart(code, { goods: subtotal, hasOffer }));
  const codeShares = spread(
    code && !codeRefusal ? amountOff(code, subtotal) : 0,
    cart.lines.map((line) => ({ key: line.variantId, weight: gross(line) })),
  );

  const lines = cart.lines.map((line, index) => {
    const freeUnits = line.buyOneGetOne ? Math.floor(line.quantity / 2) : 0;
    const discount = freeUnits * line.unitPrice + (codeShares[index] ?? 0);
    const total = gross(line) - discount;
    return { ...line, discount, total, vat: vatWithin(total) };
  });
  return { ...addUp(lines, rates), codeRefusal };
}

/** The totals of lines that have their prices, by each way of delivery. */
export function addUp<L extends Line>(
  lines: (L & LinePrice)[],
  rates: DeliveryRates,
): Omit<PricedCart<L>, 'codeRefusal'> {
  const subtotal = sum(lines.map(gross));
  const total = sum(lines.map((line) => line.total));
  const vat = sum(lines.map((line) => line.vat));

  const delivery = quoteDelivery({ total, vat }, rates);
  return { lines, subtotal, discount: subtotal - total, total, vat, delivery };
}

export function quoteDelivery(
  { total, vat }: Pick<PricedCart, 'total' | 'vat'>,
  rates: DeliveryRates,
): PricedCart['delivery'] {
  function quote(rate: DeliveryRates['standard']): Quote {
    const fee = rate.freeFrom !== null && total >= rate.freeFrom ? 0 : rate.fee;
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
