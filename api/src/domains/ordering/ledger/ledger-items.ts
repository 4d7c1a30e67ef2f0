import { DELIVERY_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import { nameOf } from '../../catalog';
import type { SaleLine } from '../invoices/invoice-content';
import { CASH_FEE_NAME } from '../orders/order-sale';
import type { OrderLine, OrderRow } from '../orders/order-tables';
import type { Item } from './ledger-tables';

export const MEASURES = [
  'units',
  'total',
  'vat',
  'discount',
  'reduction',
  'freeWorth',
  'giftWorth',
] as const;

export const NOTHING = {
  units: 0,
  total: 0,
  vat: 0,
  discount: 0,
  reduction: 0,
  freeWorth: 0,
  giftWorth: 0,
};

const FEES: string[] = [...Object.values(DELIVERY_NAMES), CASH_FEE_NAME];

/** An item with nothing to it but a name, such as a fee. */
export const namedItem = (name: string): Item => ({
  ...NOTHING,
  isFee: FEES.includes(name),
  variantId: null,
  productId: null,
  name,
  brand: '',
  category: '',
  isReduced: false,
  promotionId: null,
  promotionName: '',
  isOnOffer: false,
  offerId: null,
  offerName: '',
});

export function itemOf(line: OrderLine): Item {
  const { variantId, productId, promotion, freeUnitsPromotion: offer } = line;
  const pricedBy = promotion?.id === offer?.id ? undefined : promotion;
  return {
    ...NOTHING,
    isFee: false,
    variantId,
    productId,
    name: line.productName,
    brand: line.brandName,
    category: line.categoryNames[0] ?? '',
    isReduced: line.regularPrice !== undefined,
    promotionId: pricedBy?.id ?? null,
    promotionName: pricedBy?.name ?? '',
    isOnOffer: line.buyOneGetOne,
    offerId: offer?.id ?? null,
    offerName: offer?.name ?? '',
  };
}

/** An invoice of version 0.1.0 has no ids, but lists the order's lines in their order. */
export function orderLineOf(
  { lines }: OrderRow,
  sold: SaleLine,
  at: number,
): OrderLine | undefined {
  if (sold.variantId !== undefined)
    return lines.find(({ variantId }) => variantId === sold.variantId);
  return [lines[at], ...lines].find((line) => line && nameOf(line) === sold.description);
}

/** What is left of each item of an order, after these lines. */
export function balancesOf(lines: Item[]): Item[] {
  const balances = new Map<string, Item>();
  for (const line of lines) {
    // A variant that was taken out and put back may have come back under another promotion.
    const key = [
      line.variantId ?? line.name,
      line.name,
      line.brand,
      line.category,
      line.isReduced,
      line.promotionId,
      line.isOnOffer,
      line.offerId,
    ].join('\n');
    const balance = balances.get(key) ?? { ...line, ...NOTHING };
    for (const measure of MEASURES) balance[measure] += line[measure];
    balances.set(key, balance);
  }
  return [...balances.values()].filter((item) => MEASURES.some((measure) => item[measure] !== 0));
}
