import type { Order, Tracking } from '@afiya/contracts/cart-checkout/order';
import { COUNTRY } from '@afiya/contracts/cart-checkout/vocabulary';
import { fromFils } from '@afiya/contracts/common/amounts';
import { viewItem } from '../../catalog';
import { describePromise } from '../delivery/delivery-promise';
import { titleOf } from '../invoices/invoice-content';
import type { TaxDocument } from '../invoices/invoice-tables';
import type { DescribePayment } from '../payments-port';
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

export function viewOrder(
  order: OrderRow,
  {
    documents,
    refunding,
    describePayment,
  }: { documents: TaxDocument[]; refunding: number; describePayment: DescribePayment },
): Order {
  const { reference } = order;
  return {
    ...viewTracking(order),
    created_at: order.createdAt.toISOString(),
    items: order.lines.map((line, at) => ({ ...viewItem(line), line_id: line.id ?? at + 1 })),
    subtotal: fromFils(order.subtotal),
    discount: fromFils(order.discount),
    coupon_code: order.couponCode,
    subscription_id: order.subscriptionId ?? undefined,
    delivery_fee: fromFils(order.deliveryFee),
    total: fromFils(order.total),
    vat: fromFils(order.vat),
    payment: {
      provider: order.provider,
      ...describePayment(order.provider),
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
