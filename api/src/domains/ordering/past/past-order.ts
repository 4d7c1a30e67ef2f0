import { fingerprintOf } from '../../../core/import-plan';
import { spread, sum } from '../../../core/money/allocation';
import type { Labels, LineName, Offer } from '../../catalog';
import type { OrderLine, OrderRow, PastDetails } from '../orders/order-tables';

// An order of an earlier shop, as a row of this one. Nothing here reads or writes.

/** Amounts are fils, and times are ISO instants. */
export interface PastOrder extends Pick<
  OrderRow,
  | 'email'
  | 'firstName'
  | 'lastName'
  | 'phoneNumber'
  | 'address'
  | 'couponCode'
  | 'paymentStatus'
  | 'total'
  | 'deliveryFee'
  | 'vat'
  | 'refunded'
> {
  number: string;
  status: 'placed' | 'delivered' | 'cancelled';
  placedAt: string;
  endedAt: string;
  past: Omit<PastDetails, 'fingerprint'>;
  lines: (LineName & { quantity: number; unitPrice: number })[];
}

/** No provider has this number. */
const OLD_SHOP = 0;

/** A line whose product is gone has ids that no product has, so that every reader still finds numbers. */
const goneLabels = ({ name, sku }: LineName, at: number): Labels & { variantId: number } => ({
  variantId: -(at + 1),
  productId: 0,
  productName: name,
  productSlug: 'no-longer-sold',
  brandName: '',
  categoryNames: [],
  sku,
  variantValue: '',
  variantSlug: '',
  imageUrl: null,
});

/** Of today's offer only the labels apply to a past order. The type check keeps the list whole. */
const labelsOf = (offer: Offer): Labels & { variantId: number } =>
  ({
    variantId: offer.variantId,
    productId: offer.productId,
    productName: offer.productName,
    productSlug: offer.productSlug,
    brandName: offer.brandName,
    categoryNames: offer.categoryNames,
    sku: offer.sku,
    variantValue: offer.variantValue,
    variantSlug: offer.variantSlug,
    imageUrl: offer.imageUrl,
    productNameAr: offer.productNameAr,
    brandNameAr: offer.brandNameAr,
    categoryNamesAr: offer.categoryNamesAr,
    variantValueAr: offer.variantValueAr,
  }) satisfies Record<keyof Labels | 'variantId', unknown>;

/** The file's total is the truth. Discounts, and any tax that came on top, are spread over the lines to reach it. */
export function columnsOf(order: PastOrder, offers: (Offer | undefined)[]): PastColumns {
  const { number, lines: given, past, placedAt, endedAt, ...same } = order;
  const deliveryFee = Math.min(order.deliveryFee, order.total);
  const goods = order.total - deliveryFee;
  const isAllFree = given.every(({ unitPrice }) => unitPrice === 0);
  const totals = spread(
    goods,
    given.map(({ quantity, unitPrice }, key) => ({
      key,
      weight: quantity * (isAllFree ? 1 : unitPrice),
    })),
  );
  const vats = spread(
    Math.min(order.vat, order.total),
    [...totals, deliveryFee].map((weight, key) => ({ key, weight })),
  );

  const lines = given.map((line, at): OrderLine => {
    const { quantity } = line;
    const [offer, total = 0, vat = 0] = [offers[at], totals[at], vats[at]];
    const unitPrice = Math.max(line.unitPrice, Math.ceil(total / quantity));
    return {
      ...(offer ? labelsOf(offer) : goneLabels(line, at)),
      id: at + 1,
      quantity,
      unitPrice,
      discount: quantity * unitPrice - total,
      total,
      vat,
      buyOneGetOne: false,
      stockTaken: 0,
    };
  });
  const discount = sum(lines.map((line) => line.discount));
  return {
    ...same,
    formerNumber: number,
    past: { ...past, fingerprint: fingerprintOf([order, lines.map(({ variantId }) => variantId)]) },
    timeline: [
      {
        status: 'placed',
        at: placedAt,
        detail: `In the old shop, as ${number}. Its status there: ${past.status}`,
      },
      ...(order.status === 'placed' ? [] : [{ status: order.status, at: endedAt }]),
    ],
    provider: OLD_SHOP,
    lines,
    subtotal: goods + discount,
    discount,
    deliveryFee,
    vat: sum(vats),
    refunded: Math.min(order.refunded, order.total),
  };
}

export type PastColumns = Omit<PastOrder, 'number' | 'lines' | 'past' | 'placedAt' | 'endedAt'> &
  Pick<
    OrderRow,
    'formerNumber' | 'past' | 'timeline' | 'provider' | 'lines' | 'subtotal' | 'discount'
  >;
