import { buildingOf } from '@afiya/contracts/cart-checkout/building';
import { COUNTRY, DELIVERY_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import { dubaiDay } from '../../../core/dubai-time';
import { english, type Translator } from '../../../core/language/translator';
import { vatWithin } from '../../../core/money/vat';
import { nameOf } from '../../catalog';
import { giftWorthOf } from '../gifts/gift-lines';
import type { Sale, SaleLine } from '../invoices/invoice-content';
import { quantityIn } from './line-units';
import type { OrderLine, OrderRow, RefundRow } from './order-tables';
import { worthOf } from './staff-refunds';

/** A part to a line, since English and Arabic on one line are easily read in the wrong order. */
export function addressLines({ address }: OrderRow, t: Translator): string[] {
  return address
    ? [buildingOf(address), address.street, address.area, t(address.emirate)].filter(Boolean)
    : [];
}

export function discountName(
  { couponCode, subscriptionId, lines, discount }: OrderRow,
  t: Translator,
): string {
  if (discount > 0 && discount === giftWorthOf(lines)) return t('Free gift');
  if (couponCode) return couponCode;
  if (subscriptionId !== null) return t('Subscription');
  return lines.some((line) => line.buyOneGetOne) ? t('Buy 1 Get 1') : t('From the shop');
}

export const CASH_FEE_NAME = msg('Cash on Delivery fee');

function saleLineOf(line: OrderLine): SaleLine {
  const { variantId, quantity, unitPrice, discount, total, vat, zeroRated } = line;
  const [description, inArabic] = [nameOf(line), nameOf(line, 'ar')];
  const descriptionAr = inArabic === description ? undefined : inArabic;
  return {
    variantId,
    description,
    descriptionAr,
    quantity,
    unitPrice,
    discount,
    total,
    vat,
    zeroRated,
  };
}

function feeLinesOf({ deliveryMethod, deliveryFee, cashFee }: OrderRow): SaleLine[] {
  const fees = [
    [DELIVERY_NAMES[deliveryMethod], 'رسوم التوصيل', deliveryFee - cashFee],
    [CASH_FEE_NAME, 'رسوم الدفع عند الاستلام', cashFee],
  ] as const;
  return fees
    .filter(([, , fee]) => fee > 0)
    .map(([description, descriptionAr, fee]) => ({
      description,
      descriptionAr,
      quantity: 1,
      unitPrice: fee,
      discount: 0,
      total: fee,
      vat: vatWithin(fee),
    }));
}

/** What a refund's credit note lists. A refund of a plain amount lists nothing. */
export function creditedLines(
  order: OrderRow,
  earlier: RefundRow[],
  { lines = [], delivery }: Partial<Pick<RefundRow, 'lines' | 'delivery'>>,
): SaleLine[] {
  const goods = order.lines.flatMap((line) => {
    const quantity = quantityIn(lines, line.variantId);
    return quantity > 0
      ? [{ ...saleLineOf(line), quantity, total: worthOf(line, earlier, quantity) }]
      : [];
  });
  return delivery ? [...goods, ...feeLinesOf(order)] : goods;
}

/** The order as its invoice states it. */
export function saleOf(order: OrderRow): Sale {
  return {
    orderReference: order.reference,
    buyer: {
      name: `${order.firstName} ${order.lastName}`,
      address: order.address ? [...addressLines(order, english), COUNTRY].join('\n') : '',
      contact: [order.email, order.phoneNumber].filter(Boolean).join(' · '),
    },
    deliveryDay: dubaiDay(order.promisedBy),
    lines: [...order.lines.map(saleLineOf), ...feeLinesOf(order)],
    total: order.total,
    vat: order.vat,
  };
}
