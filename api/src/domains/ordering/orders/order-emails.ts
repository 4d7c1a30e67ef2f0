import { DELIVERY_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Db } from '../../../core/database/database';
import type { Mail } from '../../../core/mail/mail';
import type { Block } from '../../../core/mail/mail-message';
import { formatAed } from '../../../core/money/format-money';
import type { ShopSettings } from '../../../core/shop-settings';
import { nameOf } from '../../catalog';
import { describePromise } from '../delivery/delivery-promise';
import type { TaxDocument } from '../invoices/invoice-tables';
import type { Invoices } from '../invoices/invoices';
import type { DescribePayment } from '../payments-port';
import { addressLines, discountName } from './order-sale';
import type { OrderRow, RefundRow } from './order-tables';
import { CANCEL_REASONS } from './order-transitions';

/** The e-mails of an order's life. */
export interface OrderEmails {
  confirmation(tx: Db, order: OrderRow, invoice: TaxDocument): Promise<void>;
  dispatch(tx: Db, order: OrderRow): Promise<void>;
  pickup(tx: Db, order: OrderRow): Promise<void>;
  /** `note` is the credit note of an order that was never paid, and so gets no refund. */
  cancellation(tx: Db, order: OrderRow, note: TaxDocument | null): Promise<void>;
  refund(tx: Db, order: OrderRow, refund: RefundRow): Promise<void>;
  /** One e-mail for a refund and the cancellation that it causes. */
  refundedInFull(tx: Db, order: OrderRow, refund: RefundRow): Promise<void>;
}

function receipt(order: OrderRow): Block {
  const { discount, deliveryFee } = order;
  return {
    rows: [
      ...order.lines.map((line) => ({
        label: nameOf(line),
        detail: `${line.quantity} × ${formatAed(line.unitPrice)}`,
        value: formatAed(line.quantity * line.unitPrice),
      })),
      ...(discount > 0
        ? [
            {
              label: 'Discount',
              detail: discountName(order),
              value: `−${formatAed(discount)}`,
            },
          ]
        : []),
      {
        label: DELIVERY_NAMES[order.deliveryMethod],
        value: deliveryFee > 0 ? formatAed(deliveryFee) : 'Free',
      },
      {
        label: 'Total',
        detail: `Includes ${formatAed(order.vat)} VAT`,
        value: formatAed(order.total),
        strong: true,
      },
    ],
  };
}

type Payment = ReturnType<DescribePayment>;

function paymentLine({ total }: OrderRow, payment: Payment): string {
  if (total === 0) return 'There is nothing to pay.';
  if (payment?.kind === 'cash') return `Please have ${formatAed(total)} ready in cash.`;
  return payment?.kind === 'instalments' ? `Paid with ${payment.label}.` : 'Paid by card.';
}

function moneyAfterCancelling({ paymentStatus, total }: OrderRow): string {
  if (paymentStatus === 'unpaid' || total === 0) return 'You have not been charged.';
  return paymentStatus === 'refunded'
    ? 'What you paid has been refunded already.'
    : 'What you paid is being refunded, and we will write when it is on its way.';
}

function wayBack(payment: Payment, { manualNote }: RefundRow): string {
  if (manualNote !== null) return 'directly from us, and not the way that you paid';
  if (payment?.kind === 'cash') return 'in cash';
  return payment?.kind === 'instalments'
    ? `through ${payment.label}, which will adjust your payments`
    : 'to your card. Your bank may take several days to show it';
}

export function createOrderEmails(parts: {
  mail: Mail;
  invoices: Invoices;
  describePayment: DescribePayment;
  settings: ShopSettings;
  publicUrl: string;
}): OrderEmails {
  const { mail, invoices, settings, publicUrl } = parts;

  async function send(
    tx: Db,
    order: OrderRow,
    email: {
      subject: string;
      heading: string;
      opening: string;
      blocks?: Block[];
      document?: TaxDocument | null;
    },
  ): Promise<void> {
    // The address is gone once its owner has deleted their account.
    if (!order.email) return;
    const url = `${publicUrl}/checkout/order-confirmation?reference=${order.reference}&token=${order.token}`;
    await mail.send(tx, {
      to: order.email,
      subject: email.subject,
      heading: email.heading,
      blocks: [email.opening, { button: 'View your order', url }, ...(email.blocks ?? [])],
      attachments: email.document ? [invoices.attach(email.document)] : [],
    });
  }

  async function destination(tx: Db, order: OrderRow): Promise<Block> {
    if (order.address) return { title: 'Delivering to', lines: addressLines(order) };
    const { shop_name, store_address } = await settings.read(tx);
    return {
      title: 'Collect from',
      lines: [store_address || shop_name, 'Open 7 days a week, 10AM to 10PM'],
    };
  }

  const paymentOf = (order: OrderRow) => parts.describePayment(order.provider);
  const payment = (order: OrderRow): Block => ({
    title: 'Payment',
    lines: [paymentLine(order, paymentOf(order))],
  });
  const creditNoteOf = async (tx: Db, { reference }: OrderRow, { creditNote }: RefundRow) =>
    (await invoices.of(tx, [reference])).find(({ number }) => number === creditNote);
  const promise = (order: OrderRow) => describePromise(order.deliveryMethod, order.promisedBy);

  return {
    confirmation: async (tx, order, document) =>
      send(tx, order, {
        subject: `Order ${order.reference} is confirmed`,
        heading: `Thank you, ${order.firstName}`,
        opening: `Your order ${order.reference} is confirmed. ${promise(order)}. Your ${document.content.seller.taxNumber ? 'tax invoice' : 'invoice'} is attached.`,
        blocks: [receipt(order), await destination(tx, order), payment(order)],
        document,
      }),

    dispatch: async (tx, order) =>
      send(tx, order, {
        subject: `Order ${order.reference} is on its way`,
        heading: 'Your order is on its way',
        opening: `Order ${order.reference} has been dispatched and is with the courier.`,
        blocks: [await destination(tx, order), payment(order)],
      }),

    pickup: async (tx, order) =>
      send(tx, order, {
        subject: `Order ${order.reference} is ready for pickup`,
        heading: 'Your order is ready',
        opening: `Come by when it suits you, and give the number ${order.reference} at the counter.`,
        blocks: [await destination(tx, order), payment(order)],
      }),

    cancellation: (tx, order, document) =>
      send(tx, order, {
        subject: `Order ${order.reference} is cancelled`,
        heading: 'Your order is cancelled',
        opening: [
          CANCEL_REASONS[order.cancelReason ?? 'operator'].sentence,
          moneyAfterCancelling(order),
        ].join(' '),
        blocks: [receipt(order)],
        document,
      }),

    refund: async (tx, order, refund) =>
      send(tx, order, {
        subject: `Your refund for order ${order.reference}`,
        heading: `We have refunded ${formatAed(refund.amount)}`,
        opening: `The money for order ${order.reference} goes back ${wayBack(paymentOf(order), refund)}.`,
        blocks: [{ title: 'Reason', lines: [refund.reason] }],
        document: await creditNoteOf(tx, order, refund),
      }),

    refundedInFull: async (tx, order, refund) =>
      send(tx, order, {
        subject: `Order ${order.reference} is cancelled`,
        heading: 'Your order is cancelled',
        opening: `We have cancelled order ${order.reference}, and a refund of ${formatAed(refund.amount)} is on its way. It goes back ${wayBack(paymentOf(order), refund)}.`,
        blocks: [{ title: 'Reason', lines: [refund.reason] }, receipt(order)],
        document: await creditNoteOf(tx, order, refund),
      }),
  };
}
