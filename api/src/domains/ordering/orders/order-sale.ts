import { COUNTRY, DELIVERY_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import { dubaiDay } from '../../../core/dubai-time';
import { english, type Translator } from '../../../core/language/translator';
import { vatWithin } from '../../../core/money/vat';
import { nameOf } from '../../catalog';
import type { Sale } from '../invoices/invoice-content';
import type { OrderRow } from './order-tables';

/** A part to a line, since English and Arabic on one line are easily read in the wrong order. */
export function addressLines({ address }: OrderRow, t: Translator): string[] {
  return address ? [address.building, address.street, address.area, t(address.emirate)] : [];
}

export function discountName({ couponCode, subscriptionId }: OrderRow, t: Translator): string {
  return couponCode ?? (subscriptionId === null ? t('Buy 1 Get 1') : t('Subscription'));
}

/** The order as its invoice states it. */
export function saleOf(order: OrderRow): Sale {
  const { deliveryFee: fee } = order;
  const delivery = {
    description: DELIVERY_NAMES[order.deliveryMethod],
    descriptionAr: 'رسوم التوصيل',
    quantity: 1,
    unitPrice: fee,
    discount: 0,
    total: fee,
    vat: vatWithin(fee),
  };
  const goods = order.lines.map((line) => {
    const { quantity, unitPrice, discount, total, vat } = line;
    const [description, inArabic] = [nameOf(line), nameOf(line, 'ar')];
    const descriptionAr = inArabic === description ? undefined : inArabic;
    return { description, descriptionAr, quantity, unitPrice, discount, total, vat };
  });
  return {
    orderReference: order.reference,
    buyer: {
      name: `${order.firstName} ${order.lastName}`,
      address: order.address ? [...addressLines(order, english), COUNTRY].join('\n') : '',
      contact: `${order.email} · ${order.phoneNumber}`,
    },
    deliveryDay: dubaiDay(order.promisedBy),
    lines: fee > 0 ? [...goods, delivery] : goods,
    total: order.total,
    vat: order.vat,
  };
}
