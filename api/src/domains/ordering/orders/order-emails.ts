import { DELIVERY_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import { localePath } from '@afiya/contracts/i18n/locale';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import type { Languages } from '../../../core/language/languages';
import { shopIn } from '../../../core/language/shop-in-language';
import type { Translator } from '../../../core/language/translator';
import type { Mail } from '../../../core/mail/mail';
import type { Block } from '../../../core/mail/mail-message';
import { formatAed } from '../../../core/money/format-money';
import type { ShopSettings } from '../../../core/shop-settings';
import { nameOf } from '../../catalog';
import { describeStore } from '../delivery/delivery-phrases';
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

function receipt(order: OrderRow, t: Translator): Block {
  const { discount, deliveryFee } = order;
  const money = (fils: number) => formatAed(fils, t.locale);
  // The mark keeps the sign beside its digits on a right-to-left line.
  const minus = t.locale === 'ar' ? '\u200e−' : '−';
  const discountRow = {
    label: t('Discount'),
    detail: discountName(order, t),
    value: `${minus}${money(discount)}`,
  };
  return {
    rows: [
      ...order.lines.map((line) => ({
        label: nameOf(line, t.locale),
        detail: `${line.quantity} × ${money(line.unitPrice)}`,
        value: money(line.quantity * line.unitPrice),
      })),
      ...(discount > 0 ? [discountRow] : []),
      {
        label: t(DELIVERY_NAMES[order.deliveryMethod]),
        value: deliveryFee > 0 ? money(deliveryFee) : t('Free'),
      },
      {
        label: t('Total'),
        detail: t('Includes {vat} VAT', { vat: money(order.vat) }),
        value: money(order.total),
        strong: true,
      },
    ],
  };
}

type Payment = ReturnType<DescribePayment>;

function paymentLine({ total }: OrderRow, payment: Payment, t: Translator): string {
  if (total === 0) return t('There is nothing to pay.');
  if (payment?.kind === 'cash')
    return t('Please have {total} ready in cash.', { total: formatAed(total, t.locale) });
  return payment?.kind === 'instalments'
    ? t('Paid with {lender}.', { lender: t(payment.label) })
    : t('Paid by card.');
}

function moneyAfterCancelling({ paymentStatus, total }: OrderRow, t: Translator): string {
  if (paymentStatus === 'unpaid' || total === 0) return t('You have not been charged.');
  return paymentStatus === 'refunded'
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

interface Email {
  subject: string;
  heading: string;
  opening: string;
  blocks: Block[];
  document?: TaxDocument | null;
}

export function createOrderEmails(parts: {
  mail: Mail;
  invoices: Invoices;
  describePayment: DescribePayment;
  settings: ShopSettings;
  languages: Languages;
  publicUrl: string;
}): OrderEmails {
  const { mail, invoices, settings, languages, publicUrl } = parts;

  async function send(
    tx: Db,
    order: OrderRow,
    write: (t: Translator, named: { reference: string }) => Email | Promise<Email>,
  ): Promise<void> {
    // The address is gone once its owner has deleted their account.
    if (!order.email) return;
    const { reference, token } = order;
    const t = languages.of(order.language);
    const email = await write(t, { reference });
    const path = `/checkout/order-confirmation?reference=${reference}&token=${token}`;
    const link = { button: t('View your order'), url: publicUrl + localePath(t.locale, path) };
    await mail.send(tx, {
      to: order.email,
      locale: t.locale,
      subject: email.subject,
      heading: email.heading,
      blocks: [email.opening, link, ...email.blocks],
      attachments: email.document ? [invoices.attach(email.document)] : [],
    });
  }

  async function destination(tx: Db, order: OrderRow, t: Translator): Promise<Block> {
    if (order.address) return { title: t('Delivering to'), lines: addressLines(order, t) };
    const { shop_name, store_address, delivery_rules } = shopIn(t.locale, await settings.read(tx));
    return {
      title: t('Collect from'),
      lines: [store_address || shop_name, describeStore(delivery_rules, t).hours],
    };
  }

  const payment = (order: OrderRow, t: Translator): Block => ({
    title: t('Payment'),
    lines: [paymentLine(order, parts.describePayment(order.provider), t)],
  });

  function wayBack(order: OrderRow, refund: RefundRow, t: Translator, as: 'opening' | 'sequel') {
    const { kind = 'card', label = '' } = parts.describePayment(order.provider) ?? {};
    const way = WAYS_BACK[refund.manualNote === null ? kind : 'direct'];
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
        document,
      })),

    dispatch: (tx, order) =>
      send(tx, order, async (t, named) => ({
        subject: t('Order {reference} is on its way', named),
        heading: t('Your order is on its way'),
        opening: t('Order {reference} has been dispatched and is with the courier.', named),
        blocks: [await destination(tx, order, t), payment(order, t)],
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
        document,
      })),

    refund: (tx, order, refund) =>
      send(tx, order, async (t, named) => ({
        subject: t('Your refund for order {reference}', named),
        heading: t('We have refunded {amount}', { amount: formatAed(refund.amount, t.locale) }),
        opening: wayBack(order, refund, t, 'opening'),
        blocks: [reason(refund, t)],
        document: await creditNoteOf(tx, order, refund),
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
        document: await creditNoteOf(tx, order, refund),
      })),
  };
}
