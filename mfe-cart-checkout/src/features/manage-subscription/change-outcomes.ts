import type { Order } from '@afiya/contracts/cart-checkout/order';
import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import type { ToastOptions } from '@afiya/platform';
import { formatAed } from '@afiya/shared-ui';
import { outlookOf } from './subscription-status';

export interface Answer {
  data: Subscription;
  redirect_url?: string;
  is_stale?: boolean;
}

export interface Outcome extends Answer {
  /** An order that the page had not shown: this call's, or a renewal's that ran meanwhile. */
  newOrder: Order | undefined;
}

/**
 * A sentence for a change that always happens as asked, or a function that words the result of one
 * that may not.
 */
export type Wording = string | ((outcome: Outcome) => string | ToastOptions);

const named = ({ reference_number, total }: Order): string =>
  `${reference_number} for ${formatAed(total.amount)}`;

const linkTo = ({ reference_number, can_cancel }: Order): ToastOptions['link'] => ({
  label: can_cancel ? 'View or cancel it' : 'View it',
  to: `/account/order/${reference_number}`,
});

const warning = (message: string, order?: Order): ToastOptions => ({
  message,
  type: 'warning',
  persistent: true,
  link: order && linkTo(order),
});

export function toastOf(outcome: Outcome, wording: Wording): ToastOptions {
  const said = typeof wording === 'string' ? wording : wording(outcome);
  if (typeof said !== 'string') return said;
  const { newOrder, data } = outcome;
  if (!newOrder) return { message: said, type: data.waiting_for ? 'info' : 'success' };
  return warning(`${said}. Order ${named(newOrder)} was placed before that, and stands`, newOrder);
}

export function skipped({ data, is_stale, newOrder }: Outcome): string | ToastOptions {
  if (!is_stale) return `Skipped. ${outlookOf(data)}`;
  return newOrder
    ? warning(`Nothing was skipped: order ${named(newOrder)} had already been placed`, newOrder)
    : warning(`That order had already been skipped or moved. ${outlookOf(data)}`);
}

export function ordered({ data, is_stale, newOrder }: Outcome): ToastOptions {
  if (newOrder && is_stale)
    return warning(
      `Order ${named(newOrder)} had already been placed, so we made no other`,
      newOrder,
    );
  if (newOrder)
    return {
      message: `Your order is placed: ${named(newOrder)}`,
      type: 'success',
      link: linkTo(newOrder),
    };
  if (data.waiting_for) return { message: data.waiting_for.message, type: 'info' };
  return warning(
    `No order was placed, since the subscription had changed. ${outlookOf(data)}. To have it today, choose Order now again`,
  );
}
