import type { Order, Tracking } from '@afiya/contracts/cart-checkout/order';
import { COUNTRY } from '@afiya/contracts/cart-checkout/vocabulary';
import { fromFils } from '@afiya/contracts/common/amounts';
import { msg } from '@afiya/contracts/i18n/msg';
import { namePlace } from '../../../core/language/emirate-names';
import type { Translator } from '../../../core/language/translator';
import { viewItem, type RecallNotice } from '../../catalog';
import { batchesIn, type KnownBatches } from '../batches/line-batches';
import { describePromise } from '../delivery/delivery-promise';
import { giftWorthOf } from '../gifts/gift-lines';
import { titleOf } from '../invoices/invoice-content';
import type { TaxDocument } from '../invoices/invoice-tables';
import type { DescribePayment } from '../payments-port';
import { recallsOf, settlementOf } from '../recalls/recall-cases';
import { recallWording } from '../recalls/recall-wording';
import type { ReturnWindow } from '../returns/return-units';
import { viewReturns } from '../returns/return-view';
import { lineIdOf } from './line-units';
import { linkDueOf, payPath } from './order-money';
import type { OrderLine, OrderRow } from './order-tables';
import { CANCEL_REASONS, canMove, isCalledOff } from './order-transitions';

export const STATUS_LABELS: Record<OrderRow['status'], string> = {
  pending_payment: msg('Awaiting payment'),
  placed: msg('Placed'),
  packed: msg('Packed'),
  dispatched: msg('Dispatched'),
  ready_for_pickup: msg('Ready for pickup'),
  delivered: msg('Delivered'),
  cancelled: msg('Cancelled'),
  delivery_failed: msg('Delivery failed'),
  returned: msg('Returned to the shop'),
};

const PAYMENT_LABELS: Record<OrderRow['paymentStatus'], string> = {
  unpaid: msg('Unpaid'),
  authorised: msg('Authorised'),
  paid: msg('Paid'),
  partly_refunded: msg('Partly refunded'),
  refunded: msg('Refunded'),
};

export function viewTracking({ reference, status, timeline }: OrderRow, t: Translator): Tracking {
  return {
    reference_number: reference,
    status,
    status_label: t(STATUS_LABELS[status]),
    timeline: timeline.map((entry) => ({ status: entry.status, at: entry.at })),
  };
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

/** To a remote, no address at all means a pickup. */
const NOWHERE = {
  emirate: '',
  city: '',
  area: '',
  building: '',
  nearest_landmark: null,
  country: '',
};

function viewDue(order: OrderRow): Order['payment']['due'] {
  const byLink = linkDueOf(order);
  if (byLink > 0)
    return { amount: fromFils(byLink), by: 'link', url: payPath(order, order.browserToken) };
  return order.balance > 0 && !isCalledOff(order)
    ? { amount: fromFils(order.balance), by: 'cash' }
    : undefined;
}

function datesOf(order: OrderRow, line: OrderLine, known: KnownBatches): string[] | undefined {
  const dates = new Set(batchesIn(order, line, known).map(({ batch }) => batch.expiresOn));
  return dates.size > 0 ? [...dates] : undefined;
}

function viewRecalls(order: OrderRow, t: Translator, known: KnownBatches): Order['recalls'] {
  const notices = recallsOf(order, known).map((goods) =>
    recallWording(t, goods, goods.batch.recallNotice as RecallNotice, {
      isTaken: settlementOf(order, goods.line, goods.batch.id) !== 'open',
    }),
  );
  return notices.length > 0 ? notices : undefined;
}

/** For a reader who may see the order, and must not get its token or act as its shopper. */
export function withoutToken<Seen extends Order>(order: Seen): Seen {
  const { due } = order.payment;
  return {
    ...order,
    documents: [],
    returnable: undefined,
    payment: { ...order.payment, due: due && { ...due, url: undefined } },
  };
}

export interface ViewContext {
  documents: TaxDocument[];
  refunding: number;
  describePayment: DescribePayment;
  window: ReturnWindow;
  batches: KnownBatches;
}

export function viewOrder(
  order: OrderRow,
  t: Translator,
  { documents, refunding, describePayment, window, batches }: ViewContext,
): Order {
  const { reference, courier, trackingNumber } = order;
  const way = describePayment(order.provider);
  const { past } = order;
  const giftWorth = giftWorthOf(order.lines);
  return {
    ...viewTracking(order, t),
    created_at: order.createdAt.toISOString(),
    former_number: order.formerNumber ?? undefined,
    language: order.language,
    items: order.lines.map((line, at) => ({
      ...viewItem(line, t.locale),
      line_id: lineIdOf(line, at),
      best_before: datesOf(order, line, batches),
    })),
    subtotal: fromFils(order.subtotal),
    discount: fromFils(order.discount),
    coupon_code: order.couponCode,
    subscription_id: order.subscriptionId ?? undefined,
    gift_worth: giftWorth > 0 ? fromFils(giftWorth) : undefined,
    waived_fee: order.waivedFee ? fromFils(order.waivedFee) : undefined,
    delivery_fee: fromFils(order.deliveryFee),
    cash_fee: order.cashFee > 0 ? fromFils(order.cashFee) : undefined,
    total: fromFils(order.total),
    vat: fromFils(order.vat),
    payment: {
      provider: order.provider,
      ...(way && { kind: way.kind, label: t(way.label) }),
      ...(past && { label: past.paidWith }),
      status: order.paymentStatus,
      status_label: t(PAYMENT_LABELS[order.paymentStatus]),
      refunded: fromFils(order.refunded),
      refunding: refunding > 0 ? fromFils(refunding) : undefined,
      due: viewDue(order),
    },
    customer: {
      first_name: order.firstName,
      last_name: order.lastName,
      email: order.email,
      phone_number: order.phoneNumber,
    },
    delivery_method: order.deliveryMethod,
    promise: past ? '' : describePromise(order.deliveryMethod, order, t),
    address: viewAddress(order.address, t) ?? (past && { ...NOWHERE, street: past.address }),
    note: order.note || undefined,
    parcel:
      courier || trackingNumber
        ? { courier, tracking_number: trackingNumber, url: order.trackingUrl ?? undefined }
        : undefined,
    recalls: viewRecalls(order, t, batches),
    ...viewReturns(order, t, window, batches),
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
