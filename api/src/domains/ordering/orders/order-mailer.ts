import { DELIVERY_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import { localePath } from '@afiya/contracts/i18n/locale';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { shopIn } from '../../../core/language/shop-in-language';
import type { Translator } from '../../../core/language/translator';
import type { Mail } from '../../../core/mail/mail';
import type { Block } from '../../../core/mail/mail-message';
import { formatAed } from '../../../core/money/format-money';
import type { ShopSettings } from '../../../core/shop-settings';
import { nameOf } from '../../catalog';
import { describeStore } from '../delivery/delivery-phrases';
import { withoutGift } from '../gifts/gift-lines';
import type { TaxDocument } from '../invoices/invoice-tables';
import type { Invoices } from '../invoices/invoices';
import type { DescribePayment } from '../payments-port';
import { cashDueOf, linkDueOf, payPath } from './order-money';
import { addressLines, CASH_FEE_NAME, discountName } from './order-sale';
import type { OrderRow } from './order-tables';
import { orderPagePath } from './own-order';

export interface OrderEmail {
  subject: string;
  heading: string;
  /** What stands before the button. */
  opening: string | string[];
  /** Takes the place of the link to the order, which then comes last. */
  action?: { button: string; url: string };
  blocks: Block[];
  documents?: (TaxDocument | null | undefined)[];
}

/** What every e-mail about an order is made of. */
export interface OrderMailer {
  /** In the order's language, with a link that opens it. */
  send(
    tx: Db,
    order: OrderRow,
    write: (t: Translator, named: { reference: string }) => OrderEmail | Promise<OrderEmail>,
  ): Promise<void>;
  destination(tx: Db, order: OrderRow, t: Translator): Promise<Block>;
  payment(order: OrderRow, t: Translator): Block;
  /** Undefined unless something is to be paid through a link. */
  payButton(order: OrderRow, t: Translator): OrderEmail['action'];
}

export function receipt(order: OrderRow, t: Translator): Block {
  const { cashFee } = order;
  const { lines, discount } = withoutGift(order);
  const deliveryFee = order.deliveryFee - cashFee;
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
      ...lines.map((line) => ({
        label: nameOf(line, t.locale),
        detail: `${line.quantity} × ${money(line.unitPrice)}`,
        value: money(line.quantity * line.unitPrice),
      })),
      ...order.lines
        .filter(({ gift }) => gift)
        .map((line) => ({
          label: nameOf(line, t.locale),
          detail: t('Free gift'),
          value: t('Free'),
        })),
      ...(discount > 0 ? [discountRow] : []),
      {
        label: t(DELIVERY_NAMES[order.deliveryMethod]),
        value: deliveryFee > 0 ? money(deliveryFee) : t('Free'),
      },
      ...(cashFee > 0 ? [{ label: t(CASH_FEE_NAME), value: money(cashFee) }] : []),
      {
        label: t('Total'),
        detail: t('Includes {vat} VAT', { vat: money(order.vat) }),
        value: money(order.total),
        strong: true,
      },
    ],
  };
}

function paymentLine(order: OrderRow, payment: ReturnType<DescribePayment>, t: Translator): string {
  const [cash, byLink] = [cashDueOf(order), linkDueOf(order)];
  if (cash > 0)
    return t('Please have {total} ready in cash.', { total: formatAed(cash, t.locale) });
  if (byLink > 0)
    return t('We will send your order once {amount} is paid.', {
      amount: formatAed(byLink, t.locale),
    });
  if (order.total === 0 || payment?.kind === 'cash') return t('There is nothing to pay.');
  return payment?.kind === 'instalments'
    ? t('Paid with {lender}.', { lender: t(payment.label) })
    : t('Paid by card.');
}

export function createOrderMailer(
  { languages, config: { publicUrl } }: Core,
  {
    mail,
    invoices,
    settings,
    describePayment,
  }: { mail: Mail; invoices: Invoices; describePayment: DescribePayment; settings: ShopSettings },
): OrderMailer {
  return {
    async send(tx, order, write) {
      // A phone order may have no address, and one whose owner has deleted their account has lost it.
      if (!order.email) return;
      const { reference, token } = order;
      const t = languages.of(order.language);
      const {
        subject,
        heading,
        opening,
        action,
        blocks,
        documents = [],
      } = await write(t, { reference });
      const path = orderPagePath(order, token);
      const link = { button: t('View your order'), url: publicUrl + localePath(t.locale, path) };
      await mail.send(tx, {
        to: order.email,
        locale: t.locale,
        subject,
        heading,
        blocks: [opening, action ? [action, ...blocks, link] : [link, ...blocks]].flat(),
        attachments: documents.flatMap((document) => (document ? [invoices.attach(document)] : [])),
      });
    },

    async destination(tx, order, t) {
      if (order.address)
        return {
          title: t('Delivering to'),
          lines: [...addressLines(order, t), order.note].filter(Boolean),
        };
      const { shop_name, store_address, delivery_rules } = shopIn(
        t.locale,
        await settings.read(tx),
      );
      return {
        title: t('Collect from'),
        lines: [store_address || shop_name, describeStore(delivery_rules, t).hours],
      };
    },

    payment: (order, t) => ({
      title: t('Payment'),
      lines: [paymentLine(order, describePayment(order.provider), t)],
    }),

    payButton: (order, t) =>
      linkDueOf(order) > 0
        ? {
            button: t('Pay {amount}', { amount: formatAed(linkDueOf(order), t.locale) }),
            url: publicUrl + payPath(order, order.token),
          }
        : undefined,
  };
}
