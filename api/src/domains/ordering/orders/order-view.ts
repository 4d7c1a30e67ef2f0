import type { Order, Tracking } from '@afiya/contracts/cart-checkout/order';
import { COUNTRY } from '@afiya/contracts/cart-checkout/vocabulary';
import { fromFils } from '@afiya/contracts/common/amounts';
import { msg } from '@afiya/contracts/i18n/msg';
import { namePlace } from '../../../core/language/emirate-names';
import type { Translator } from '../../../core/language/translator';
import { viewItem } from '../../catalog';
import { describePromise } from '../delivery/delivery-promise';
import { titleOf } from '../invoices/invoice-content';
import type { TaxDocument } from '../invoices/invoice-tables';
import type { DescribePayment } from '../payments-port';
import type { OrderRow } from './order-tables';
import { CANCEL_REASONS, canMove } from './order-transitions';

const STATUS_LABELS: Record<OrderRow['status'], string> = {
  pending_payment: msg('Awaiting payment'),
  placed: msg('Placed'),
  packed: msg('Packed'),
  dispatched: msg('Dispatched'),
  ready_for_pickup: msg('Ready for pickup'),
  delivered: msg('Delivered'),
  cancelled: msg('Cancelled'),
};

const PAYMENT_LABELS: Record<OrderRow['paymentStatus'], string> = {
  unpaid: msg('Unpaid'),
  authorised: msg('Authorised'),
  paid: msg('Paid'),
  partly_refunded: msg('Partly refunded'),
  refunded: msg('Refunded'),
};

export function viewTracking({ reference, status, timeline }: OrderRow, t: Translator): Tracking {
  return { reference_number: reference, status, status_label: t(STATUS_LABELS[status]), timeline };
}

export function viewAddress(address: OrderRow['address'], t: Translator): Order['address'] {
  return (
    address && {
      ...address,
      nearest_landmark: address.nearest_landmark || null,
      city: address.emirate,
      country: COUNTRY,
      ...namePlace(address.emirate, t),
    }
  );
}

export function viewOrder(
  order: OrderRow,
  t: Translator,
  {
    documents,
    refunding,
    describePayment,
  }: { documents: TaxDocument[]; refunding: number; describePayment: DescribePayment },
): Order {
  const { reference } = order;
  const way = describePayment(order.provider);
  return {
    ...viewTracking(order, t),
    created_at: order.createdAt.toISOString(),
    language: order.language,
    items: order.lines.map((line, at) => ({
      ...viewItem(line, t.locale),
      line_id: line.id ?? at + 1,
    })),
    subtotal: fromFils(order.subtotal),
    discount: fromFils(order.discount),
    coupon_code: order.couponCode,
    subscription_id: order.subscriptionId ?? undefined,
    delivery_fee: fromFils(order.deliveryFee),
    total: fromFils(order.total),
    vat: fromFils(order.vat),
    payment: {
      provider: order.provider,
      ...(way && { kind: way.kind, label: t(way.label) }),
      status: order.paymentStatus,
      status_label: t(PAYMENT_LABELS[order.paymentStatus]),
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
    promise: describePromise(order.deliveryMethod, order, t),
    address: viewAddress(order.address, t),
    can_cancel: canMove(order, 'cancelled', 'shopper'),
    cancellation: order.cancelReason && t(CANCEL_REASONS[order.cancelReason].sentence),
    documents: documents
      .filter(({ orderReference }) => orderReference === reference)
      .map(({ kind, number, content }) => ({
        kind,
        title: t(titleOf(kind, content.seller.taxNumber)),
        number,
        url: `/api/orders/${reference}/documents/${number}?token=${order.browserToken}`,
      })),
  };
}
