import { DELIVERY_NAMES, PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { localePath, type Locale } from '@afiya/contracts/i18n/locale';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import { formatDate } from '../../../core/dubai-time';
import { say, sentences, type Translator } from '../../../core/language/translator';
import type { Block } from '../../../core/mail/mail-message';
import { sum } from '../../../core/money/allocation';
import { formatAed } from '../../../core/money/format-money';
import { nameOf } from '../../catalog';
import type { Obstacle } from '../delivery/delivery-refusals';
import type { Priced } from './priced-subscription';
import type { SubscriptionContext } from './subscription-context';
import type { Announcement, SubscriptionRow } from './subscription-tables';

export type Email = (t: Translator) => { subject: string; blocks: Block[]; button?: string };

export const manageUrl = (
  { config }: SubscriptionContext,
  { id }: SubscriptionRow,
  locale: Locale,
): string => config.publicUrl + localePath(locale, `/subscription/manage/${id}`);

export async function sendSubscriptionEmail(
  context: SubscriptionContext,
  tx: Db,
  row: SubscriptionRow,
  write: Email,
): Promise<void> {
  const t = context.languages.of(row.language);
  const { subject, blocks, button = t('Manage your subscription') } = write(t);
  await context.mail.send(tx, {
    to: (await context.customers.read(tx, row.customerId)).email,
    locale: t.locale,
    subject,
    heading: subject,
    blocks: [...blocks, { button, url: manageUrl(context, row, t.locale) }],
  });
}

/** What an order leaves out, as the subscription's e-mail will say it. */
export function noticesFor(
  { languages }: SubscriptionContext,
  row: SubscriptionRow,
  { notices }: Priced,
): string[] {
  return notices.map(({ message }) => say(languages.of(row.language), message));
}

const nextOrder = (row: SubscriptionRow, t: Translator) =>
  t('Your next order is on {date}.', { date: formatDate(row.dueOn, t.locale) });

export function started(row: SubscriptionRow): Email {
  return (t) => ({
    subject: t('Your subscription has started'),
    blocks: [
      [
        t('We will make an order every {months, plural, one {month} other {# months}}.', {
          months: row.intervalMonths,
        }),
        nextOrder(row, t),
      ].join(' '),
      [
        row.provider === PROVIDER.cash ? t('You pay in cash.') : t('We charge your saved card.'),
        t(
          'We write five days ahead with the price, and no item then costs more. You can skip, pause or cancel at any time.',
        ),
      ].join(' '),
    ],
  });
}

export function reminder(
  row: SubscriptionRow,
  priced: Priced,
  announced: Announcement,
  obstacle: Obstacle | null,
): Email {
  const { fee, total } = priced.delivery[row.deliveryMethod];
  const most = sum(announced.lines.map((line) => line.total)) + announced.deliveryFee;
  return (t) => {
    const money = (fils: number) => formatAed(fils, t.locale);
    const charge = row.card
      ? t('There will be {total} charged to your card ending in {digits}.', {
          total: money(total),
          digits: row.card.last4,
        })
      : t('There will be {total} to pay.', { total: money(total) });
    const rows = [
      ...priced.lines.map((line) => ({
        label: `${line.quantity} × ${nameOf(line, t.locale)}`,
        value: money(line.total),
      })),
      { label: t(DELIVERY_NAMES[row.deliveryMethod]), value: fee > 0 ? money(fee) : t('Free') },
      { label: t('Total'), value: money(total), strong: true },
    ];
    return {
      subject: t('Your next subscription order is on {date}', {
        date: formatDate(row.dueOn, t.locale),
      }),
      blocks: [
        ...(obstacle
          ? [
              say(
                t,
                sentences(
                  obstacle.message,
                  msg('Please change the delivery, or we cannot send this order.'),
                ),
              ),
            ]
          : []),
        ...(priced.lines.length > 0 ? [charge, { rows }] : []),
        ...priced.notices.map(({ message }) =>
          say(t, sentences(message, msg('You pay only for what we can send on the day.'))),
        ),
        ...(priced.notices.length > 0
          ? [
              t('If all of it is back by then, the order comes to {total} at the most.', {
                total: money(most),
              }),
            ]
          : []),
        t(
          'No item will cost more than this, and if a price falls you pay less. Until then you can skip this order, move it or change it.',
        ),
      ],
    };
  };
}

export function leftOut(row: SubscriptionRow, notices: string[], wasOrdered: boolean): Email {
  return (t) => ({
    subject: wasOrdered
      ? t('Part of your subscription order was left out')
      : t('We had to skip your subscription order'),
    blocks: [
      { title: t('What we could not send'), lines: notices },
      `${t('You have not been charged for it.')} ${nextOrder(row, t)}`,
    ],
  });
}

const FAILURES = {
  declined: {
    subject: msg('Your subscription payment did not go through'),
    retry: msg('We could not charge your card. You can pay now, or we will try again on {date}.'),
    pause: msg(
      'We could not charge your card, so your subscription is paused. Pay for this order to start it again.',
    ),
  },
  unauthenticated: {
    subject: msg('Please confirm your subscription payment'),
    retry: msg(
      'Your bank asks you to confirm this payment. You can pay now, or we will try again on {date}.',
    ),
    pause: msg(
      'Your bank asks you to confirm this payment, so your subscription is paused. Pay for this order to start it again.',
    ),
  },
  no_delivery: {
    subject: msg('Your subscription order is on hold'),
    retry: msg(
      'We no longer offer the delivery that you chose. You can change it, or we will try again on {date}.',
    ),
    pause: msg(
      'We no longer offer the delivery that you chose, so your subscription is paused. Change the delivery, and resume it.',
    ),
  },
  cash_limit: {
    subject: msg('Your subscription order is on hold'),
    retry: msg(
      'We cannot take Cash on Delivery for this order. It may be over our limit, with any that are not yet delivered. You can change how you pay or order less, or we will try again on {date}.',
    ),
    pause: msg(
      'We cannot take Cash on Delivery for this order, so your subscription is paused. It may be over our limit, with any that are not yet delivered. Change how you pay, or order less and resume it.',
    ),
  },
};

/** What went wrong with the payment, and what happens next. */
export function paymentProblemText({ failure, retryOn }: SubscriptionRow, t: Translator): string {
  const { retry, pause } = FAILURES[failure ?? 'declined'];
  return retryOn ? t(retry, { date: formatDate(retryOn, t.locale) }) : t(pause);
}

const REMEDIES: Partial<Record<keyof typeof FAILURES, string>> = {
  cash_limit: msg('Change how you pay'),
  no_delivery: msg('Change the delivery'),
};

export function chargeFailed(row: SubscriptionRow, total: number): Email {
  return (t) => ({
    subject: row.retryOn
      ? t(FAILURES[row.failure ?? 'declined'].subject)
      : t('Your subscription is paused'),
    blocks: [
      paymentProblemText(row, t),
      t('The order comes to {total}. You have not been charged.', {
        total: formatAed(total, t.locale),
      }),
    ],
    button: t(REMEDIES[row.failure ?? 'declined'] ?? msg('Pay for this order')),
  });
}

export const cancelled: Email = (t) => ({
  subject: t('Your subscription is cancelled'),
  blocks: [t('We will make no more orders. Any that is already confirmed will still reach you.')],
  button: t('View your subscription'),
});

// Staff did these on the shopper's word, so each says what to do if that was misunderstood.
const ifNotAsked = (t: Translator) => t('If you did not ask for this, please tell us.');

export function skippedByStaff(row: SubscriptionRow, before: SubscriptionRow): Email {
  return (t) => ({
    subject: t('We have skipped your subscription order of {date}', {
      date: formatDate(before.dueOn, t.locale),
    }),
    blocks: [`${t('You have not been charged for it.')} ${nextOrder(row, t)}`, ifNotAsked(t)],
  });
}

export const pausedByStaff: Email = (t) => ({
  subject: t('Your subscription is paused'),
  blocks: [t('We will make no orders until you resume it.'), ifNotAsked(t)],
});

export function resumedByStaff(row: SubscriptionRow): Email {
  return (t) => ({
    subject: t('Your subscription has been resumed'),
    blocks: [nextOrder(row, t), ifNotAsked(t)],
  });
}

export const cancelledByStaff: Email = (t) => {
  const email = cancelled(t);
  return { ...email, blocks: [...email.blocks, ifNotAsked(t)] };
};
