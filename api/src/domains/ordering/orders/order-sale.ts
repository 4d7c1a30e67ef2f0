import { COUNTRY, DELIVERY_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import { dubaiDay } from '../../../core/dubai-time';
import { vatWithin } from '../../../core/money/vat';
import { nameOf } from '../../catalog';
import type { Sale } from '../invoices/invoice-content';
import type { OrderRow } from './order-tables';

/** A part to a line, since English and Arabic on one line are easily read in the wrong order. */
export function addressLines({ address }: OrderRow): string[] {
  return address ? [address.building, address.street, address.area, address.emirate] : [];
}

export function discountName({ couponCode, subscriptionId }: OrderRow): string {
  return couponCode ?? (subscriptionId === null ? 'Buy 1 Get 1' : 'Subscription');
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
    return { description: nameOf(line), quantity, unitPrice, discount, total, vat };
  });
  return {
    orderReference: order.reference,
    buyer: {
      name: `${order.firstName} ${order.lastName}`,
      address: order.address ? [...addressLines(order), COUNTRY].join('\n') : '',
      contact: `${order.email} · ${order.phoneNumber}`,
    },
    deliveryDay: dubaiDay(order.promisedBy),
    lines: fee > 0 ? [...goods, delivery] : goods,
    total: order.total,
    vat: order.vat,
  };
}
