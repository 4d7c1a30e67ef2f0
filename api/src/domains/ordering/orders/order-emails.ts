import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import type { Translator } from '../../../core/language/translator';
import type { Block } from '../../../core/mail/mail-message';
import { formatAed } from '../../../core/money/format-money';
import { describePromise } from '../delivery/delivery-promise';
import type { TaxDocument } from '../invoices/invoice-tables';
import type { Invoices } from '../invoices/invoices';
import type { DescribePayment } from '../payments-port';
import { receipt, type OrderEmail, type OrderMailer } from './order-mailer';
import { paidOf } from './order-money';
import type { OrderRow, RefundRow } from './order-tables';
import { CANCEL_REASONS } from './order-transitions';

/** The e-mails of an order's life. */
export interface OrderEmails {
  confirmation(tx: Db, order: OrderRow, invoice: TaxDocument): Promise<void>;
  dispatch(tx: Db, order: OrderRow): Promise<void>;
  /** For a parcel whose tracking number came after its dispatch. */
  tracking(tx: Db, order: OrderRow): Promise<void>;
  failedDelivery(tx: Db, order: OrderRow): Promise<void>;
  pickup(tx: Db, order: OrderRow): Promise<void>;
  /** `note` is the credit note of an order that was never paid, and so gets no refund. */
  cancellation(tx: Db, order: OrderRow, note: TaxDocument | null): Promise<void>;
  refund(tx: Db, order: OrderRow, refund: RefundRow): Promise<void>;
  /** One e-mail for a refund and the cancellation that it causes. */
  refundedInFull(tx: Db, order: OrderRow, refund: RefundRow): Promise<void>;
}

function parcel(
  { courier, trackingNumber, trackingUrl }: OrderRow,
  t: Translator,
): Pick<OrderEmail, 'action' | 'blocks'> {
  const lines = [
    courier,
    trackingNumber && t('Tracking number {number}', { number: trackingNumber }),
  ].filter(Boolean);
  return {
    action: trackingUrl ? { button: t('Track your parcel'), url: trackingUrl } : undefined,
    blocks: lines.length > 0 ? [{ title: t('Courier'), lines }] : [],
  };
}

function moneyAfterCancelling(order: OrderRow, t: Translator): string {
  if (paidOf(order) === 0) return t('You have not been charged.');
  return order.paymentStatus === 'refunded'
    ? t('What you paid has been refunded already.')
    : t('What you paid is being refunded, and we will write when it is on its way.');
}

/** How a refund travels: as an e-mail's opening, and after a sentence that has named it. */
const WAYS_BACK = {
  direct: {
    opening: msg(
      'The money for order {reference} goes back directly from us, and not the way that you paid.',
    ),
    sequel: msg('It goes back directly from us, and not the way that you paid.'),
  },
  cash: {
    opening: msg('The money for order {reference} goes back in cash.'),
    sequel: msg('It goes back in cash.'),
  },
  instalments: {
    opening: msg(
      'The money for order {reference} goes back through {lender}, which will adjust your payments.',
    ),
    sequel: msg('It goes back through {lender}, which will adjust your payments.'),
  },
  card: {
    opening: msg(
      'The money for order {reference} goes back to your card. Your bank may take several days to show it.',
    ),
    sequel: msg('It goes back to your card. Your bank may take several days to show it.'),
  },
};

export function createOrderEmails(parts: {
  mailer: OrderMailer;
  invoices: Invoices;
  describePayment: DescribePayment;
}): OrderEmails {
  const { invoices } = parts;
  const { send, destination, payment } = parts.mailer;

  function wayBack(order: OrderRow, refund: RefundRow, t: Translator, as: 'opening' | 'sequel') {
    const { provider } = order.topUps.find(({ id }) => id === refund.topUpId) ?? order;
    const { kind = 'card', label = '' } = parts.describePayment(provider) ?? {};
    const isAsPaid = refund.paidBackBy ? refund.paidBackBy === 'cash' : refund.manualNote === null;
    const way = WAYS_BACK[isAsPaid ? kind : 'direct'];
    return t(way[as], { reference: order.reference, lender: t(label) });
  }

  /** The shop's own reasons have translations. What staff typed stays as they typed it. */
  const reason = (refund: RefundRow, t: Translator): Block => ({
    title: t('Reason'),
    lines: [t(refund.reason)],
  });

  const creditNoteOf = async (tx: Db, { reference }: OrderRow, { creditNote }: RefundRow) =>
    (await invoices.of(tx, [reference])).find(({ number }) => number === creditNote);

  return {
    confirmation: (tx, order, document) =>
      send(tx, order, async (t, named) => ({
        subject: t('Order {reference} is confirmed', named),
        heading: t('Thank you, {name}', { name: order.firstName }),
        opening: [
          t('Your order {reference} is confirmed.', named),
          `${describePromise(order.deliveryMethod, order, t)}.`,
          document.content.seller.taxNumber
            ? t('Your tax invoice is attached.')
            : t('Your invoice is attached.'),
        ].join(' '),
        blocks: [receipt(order, t), await destination(tx, order, t), payment(order, t)],
        documents: [document],
      })),

    dispatch: (tx, order) =>
      send(tx, order, async (t, named) => ({
        subject: t('Order {reference} is on its way', named),
        heading: t('Your order is on its way'),
        opening: t('Order {reference} has been dispatched and is with the courier.', named),
        action: parcel(order, t).action,
        blocks: [...parcel(order, t).blocks, await destination(tx, order, t), payment(order, t)],
      })),

    tracking: (tx, order) =>
      send(tx, order, (t, named) => ({
        subject: t('Track order {reference}', named),
        heading: t('Your order is on its way'),
        opening: t('The courier has given order {reference} a tracking number.', named),
        ...parcel(order, t),
      })),

    failedDelivery: (tx, order) =>
      send(tx, order, async (t, named) => ({
        subject: t('We could not deliver order {reference}', named),
        heading: t('We could not deliver your order'),
        opening: t(
          'The courier could not hand over order {reference}. Please check the address below, and contact us to arrange another try.',
          named,
        ),
        blocks: [await destination(tx, order, t), ...parcel(order, t).blocks],
      })),

    pickup: (tx, order) =>
      send(tx, order, async (t, named) => ({
        subject: t('Order {reference} is ready for pickup', named),
        heading: t('Your order is ready'),
        opening: t(
          'Come by when it suits you, and give the number {reference} at the counter.',
          named,
        ),
        blocks: [await destination(tx, order, t), payment(order, t)],
      })),

    cancellation: (tx, order, document) =>
      send(tx, order, (t, named) => ({
        subject: t('Order {reference} is cancelled', named),
        heading: t('Your order is cancelled'),
        opening: [
          t(CANCEL_REASONS[order.cancelReason ?? 'operator'].sentence),
          moneyAfterCancelling(order, t),
        ].join(' '),
        blocks: [receipt(order, t)],
        documents: [document],
      })),

    refund: (tx, order, refund) =>
      send(tx, order, async (t, named) => ({
        subject: t('Your refund for order {reference}', named),
        heading: t('We have refunded {amount}', { amount: formatAed(refund.amount, t.locale) }),
        opening: wayBack(order, refund, t, 'opening'),
        blocks: [reason(refund, t)],
        documents: [await creditNoteOf(tx, order, refund)],
      })),

    refundedInFull: (tx, order, refund) =>
      send(tx, order, async (t, named) => ({
        subject: t('Order {reference} is cancelled', named),
        heading: t('Your order is cancelled'),
        opening: [
          t('We have cancelled order {reference}, and a refund of {amount} is on its way.', {
            ...named,
            amount: formatAed(refund.amount, t.locale),
          }),
          wayBack(order, refund, t, 'sequel'),
        ].join(' '),
        blocks: [reason(refund, t), receipt(order, t)],
        documents: [await creditNoteOf(tx, order, refund)],
      })),
  };
}
