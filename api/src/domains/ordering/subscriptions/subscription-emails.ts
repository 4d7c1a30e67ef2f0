import { DELIVERY_NAMES, PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Db } from '../../../core/database/database';
import { formatDate } from '../../../core/dubai-time';
import type { Block } from '../../../core/mail/mail-message';
import { sum } from '../../../core/money/allocation';
import { formatAed } from '../../../core/money/format-money';
import { nameOf } from '../../catalog';
import type { Priced } from './priced-subscription';
import type { SubscriptionContext } from './subscription-context';
import type { Announcement, SubscriptionRow } from './subscription-tables';

interface Email {
  subject: string;
  blocks: Block[];
  button?: string;
}

export const manageUrl = ({ config }: SubscriptionContext, { id }: SubscriptionRow): string =>
  `${config.publicUrl}/subscription/manage/${id}`;

export async function sendSubscriptionEmail(
  context: SubscriptionContext,
  tx: Db,
  row: SubscriptionRow,
  { subject, blocks, button = 'Manage your subscription' }: Email,
): Promise<void> {
  await context.mail.send(tx, {
    to: (await context.customers.read(tx, row.customerId)).email,
    subject,
    heading: subject,
    blocks: [...blocks, { button, url: manageUrl(context, row) }],
  });
}

const nextOrder = (row: SubscriptionRow) => `Your next order is on ${formatDate(row.dueOn)}.`;

export function started(row: SubscriptionRow): Email {
  const every = row.intervalMonths === 1 ? 'month' : `${row.intervalMonths} months`;
  const way = row.provider === PROVIDER.cash ? 'You pay in cash' : 'We charge your saved card';
  return {
    subject: 'Your subscription has started',
    blocks: [
      `We will make an order every ${every}. ${nextOrder(row)}`,
      `${way}. We write five days ahead with the price, and no item then costs more. You can skip, pause or cancel at any time.`,
    ],
  };
}

export function reminder(row: SubscriptionRow, priced: Priced, announced: Announcement): Email {
  const { fee, total } = priced.delivery[row.deliveryMethod];
  const most = sum(announced.lines.map((line) => line.total)) + announced.deliveryFee;
  const way = row.card ? `charged to your card ending in ${row.card.last4}` : 'to pay';
  const rows = [
    ...priced.lines.map((line) => ({
      label: `${line.quantity} × ${nameOf(line)}`,
      value: formatAed(line.total),
    })),
    { label: DELIVERY_NAMES[row.deliveryMethod], value: fee > 0 ? formatAed(fee) : 'Free' },
    { label: 'Total', value: formatAed(total), strong: true },
  ];
  return {
    subject: `Your next subscription order is on ${formatDate(row.dueOn)}`,
    blocks: [
      ...(priced.lines.length > 0 ? [`There will be ${formatAed(total)} ${way}.`, { rows }] : []),
      ...priced.notices.map(
        ({ message }) => `${message}. You pay only for what we can send on the day.`,
      ),
      ...(priced.notices.length > 0
        ? [`If all of it is back by then, the order comes to ${formatAed(most)} at the most.`]
        : []),
      'No item will cost more than this, and if a price falls you pay less. Until then you can skip this order, move it or change it.',
    ],
  };
}

export function leftOut(row: SubscriptionRow, notices: string[], wasOrdered: boolean): Email {
  return {
    subject: wasOrdered
      ? 'Part of your subscription order was left out'
      : 'We had to skip your subscription order',
    blocks: [
      { title: 'What we could not send', lines: notices },
      `You have not been charged for it. ${nextOrder(row)}`,
    ],
  };
}

/** What went wrong with the payment, and what happens next. */
export function paymentProblemText({ failure, retryOn }: SubscriptionRow): string {
  if (failure === 'cash_limit') {
    const cause =
      'This order, with any that are not yet delivered, is over our limit for Cash on Delivery';
    return retryOn
      ? `${cause}. You can change how you pay or order less, or we will try again on ${formatDate(retryOn)}.`
      : `${cause}, so your subscription is paused. Change how you pay, or order less and resume it.`;
  }
  const cause =
    failure === 'unauthenticated'
      ? 'Your bank asks you to confirm this payment'
      : 'We could not charge your card';
  return retryOn
    ? `${cause}. You can pay now, or we will try again on ${formatDate(retryOn)}.`
    : `${cause}, so your subscription is paused. Pay for this order to start it again.`;
}

const FAILURE_SUBJECTS = {
  declined: 'Your subscription payment did not go through',
  unauthenticated: 'Please confirm your subscription payment',
  cash_limit: 'Your subscription order is on hold',
};

export function chargeFailed(row: SubscriptionRow, total: number): Email {
  return {
    subject: row.retryOn
      ? FAILURE_SUBJECTS[row.failure ?? 'declined']
      : 'Your subscription is paused',
    blocks: [
      paymentProblemText(row),
      `The order comes to ${formatAed(total)}. You have not been charged.`,
    ],
    button: row.failure === 'cash_limit' ? 'Change how you pay' : 'Pay for this order',
  };
}

export const cancelled: Email = {
  subject: 'Your subscription is cancelled',
  blocks: ['We will make no more orders. Any that is already confirmed will still reach you.'],
  button: 'View your subscription',
};
