import type { Order, Tracking } from '@afiya/contracts/cart-checkout/order';
import { COUNTRY } from '@afiya/contracts/cart-checkout/vocabulary';
import { fromFils } from '@afiya/contracts/common/amounts';
import { describePromise } from '../delivery/delivery-promise';
import { titleOf, type TaxDocument } from '../invoices/invoices';
import { viewItem } from '../../catalog/inventory/barrel';
import type { OrderRow } from './order-tables';
import { CANCEL_REASONS, canMove } from './order-transitions';

export function viewTracking({ reference, status, timeline }: OrderRow): Tracking {
  return { reference_number: reference, status, timeline };
}

export function viewAddress(address: OrderRow['address']): Order['address'] {
  return (
    address && {
      ...address,
      nearest_landmark: address.nearest_landmark || null,
      city: address.emirate,
      country: COUNTRY,
    }
  );
}

export function viewOrder(order: OrderRow, documents: TaxDocument[], refunding = 0): Order {
  const { reference } = order;
  return {
    ...viewTracking(order),
    created_at: order.createdAt.toISOString(),
    items: order.lines.map(viewItem),
    subtotal: fromFils(order.subtotal),
    discount: fromFils(order.discount),
    coupon_code: order.couponCode,
    subscription_id: order.subscriptionId ?? undefined,
    delivery_fee: fromFils(order.deliveryFee),
    total: fromFils(order.total),
    vat: fromFils(order.vat),
    payment: {
      provider: order.provider,
      status: order.paymentStatus,
      refunded: fromFils(order.refunded),
      refunding: refunding > 0 ? fromFils(refunding) : undefined,
    },
    customer: {
      first_name: order.firstName,
      last_name: order.lastName,
      email: order.email,
      phone_number: order.phoneNumber,
    },
    delivery_method: order.deliveryMethod,
    promise: describePromise(order.deliveryMethod, order.promisedBy),
    address: viewAddress(order.address),
    can_cancel: canMove(order, 'cancelled', 'shopper'),
    cancellation: order.cancelReason && CANCEL_REASONS[order.cancelReason].sentence,
    documents: documents
      .filter(({ orderReference }) => orderReference === reference)
      .map(({ kind, number, content }) => ({
        kind,
        title: titleOf(kind, content.seller.taxNumber),
        number,
        url: `/api/orders/${reference}/documents/${number}?token=${order.browserToken}`,
      })),
  };
}
