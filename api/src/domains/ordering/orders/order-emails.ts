import {
  DELIVERY_NAMES,
  PROVIDER,
  PROVIDER_NAMES,
} from '@afiya/contracts/cart-checkout/vocabulary';
import type { Db } from '../../../core/database/database';
import { describePromise } from '../delivery/delivery-promise';
import { formatAed } from '../../../core/money/format-money';
import type { Invoices, TaxDocument } from '../invoices/invoices';
import type { Block, Mail } from '../../../core/mail/mail';
import type { ShopSettings } from '../../merchant/settings/settings';
import { nameOf } from '../../catalog/inventory/barrel';
import { addressLines, discountName } from './order-sale';
import type { OrderRow, RefundRow } from './order-tables';
import { CANCEL_REASONS } from './order-transitions';

/** The e-mails of an order's life. */
export interface Letters {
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

function paymentLine(order: OrderRow): string {
  if (order.total === 0) return 'There is nothing to pay.';
  if (order.provider === PROVIDER.stripe) return 'Paid by card.';
  if (order.provider !== PROVIDER.cash) return `Paid with ${PROVIDER_NAMES[order.provider]}.`;
  return `Please have ${formatAed(order.total)} ready in cash.`;
}

function moneyAfterCancelling({ paymentStatus, total }: OrderRow): string {
  if (paymentStatus === 'unpaid' || total === 0) return 'You have not been charged.';
  return paymentStatus === 'refunded'
    ? 'What you paid has been refunded already.'
    : 'What you paid is being refunded, and we will write when it is on its way.';
}

function wayBack({ provider }: OrderRow, { manualNote }: RefundRow): string {
  if (manualNote !== null) return 'directly from us, and not the way that you paid';
  if (provider === PROVIDER.cash) return 'in cash';
  if (provider === PROVIDER.stripe)
    return 'to your card. Your bank may take several days to show it';
  return `through ${PROVIDER_NAMES[provider]}, which will adjust your payments`;
}

export function createLetters(parts: {
  mail: Mail;
  invoices: Invoices;
  settings: ShopSettings;
  publicUrl: string;
}): Letters {
  const { mail, invoices, settings, publicUrl } = parts;

  async function send(
    tx: Db,
    order: OrderRow,
    letter: {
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
      subject: letter.subject,
      heading: letter.heading,
      blocks: [letter.opening, { button: 'View your order', url }, ...(letter.blocks ?? [])],
      attachments: letter.document ? [invoices.attach(letter.document)] : [],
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

  const payment = (order: OrderRow): Block => ({ title: 'Payment', lines: [paymentLine(order)] });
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
        opening: `The money for order ${order.reference} goes back ${wayBack(order, refund)}.`,
        blocks: [{ title: 'Reason', lines: [refund.reason] }],
        document: await creditNoteOf(tx, order, refund),
      }),

    refundedInFull: async (tx, order, refund) =>
      send(tx, order, {
        subject: `Order ${order.reference} is cancelled`,
        heading: 'Your order is cancelled',
        opening: `We have cancelled order ${order.reference}, and a refund of ${formatAed(refund.amount)} is on its way. It goes back ${wayBack(order, refund)}.`,
        blocks: [{ title: 'Reason', lines: [refund.reason] }, receipt(order)],
        document: await creditNoteOf(tx, order, refund),
      }),
  };
}
