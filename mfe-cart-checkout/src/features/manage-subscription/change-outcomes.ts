import type { Order } from '@afiya/contracts/cart-checkout/order';
import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import type { MessageValues } from '@afiya/contracts/i18n/format-message';
import type { ToastOptions } from '@afiya/platform';
import { formatAed, t } from '@afiya/shared-ui';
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

const factsOf = ({ reference_number, total }: Order): MessageValues => ({
  reference: reference_number,
  total: formatAed(total.amount),
});

const linkTo = ({ reference_number, can_cancel }: Order): ToastOptions['link'] => ({
  label: can_cancel ? t('View or cancel it') : t('View it'),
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
  return warning(
    `${said}. ${t('Order {reference} for {total} was placed before that, and stands', factsOf(newOrder))}`,
    newOrder,
  );
}

export function skipped({ data, is_stale, newOrder }: Outcome): string | ToastOptions {
  if (!is_stale) return `${t('Skipped.')} ${outlookOf(data)}`;
  return newOrder
    ? warning(
        t(
          'Nothing was skipped: order {reference} for {total} had already been placed',
          factsOf(newOrder),
        ),
        newOrder,
      )
    : warning(`${t('That order had already been skipped or moved.')} ${outlookOf(data)}`);
}

export function ordered({ data, is_stale, newOrder }: Outcome): ToastOptions {
  if (newOrder && is_stale)
    return warning(
      t(
        'Order {reference} for {total} had already been placed, so we made no other',
        factsOf(newOrder),
      ),
      newOrder,
    );
  if (newOrder)
    return {
      message: t('Your order is placed: {reference} for {total}', factsOf(newOrder)),
      type: 'success',
      link: linkTo(newOrder),
    };
  if (data.waiting_for) return { message: data.waiting_for.message, type: 'info' };
  return warning(
    t(
      'No order was placed, since the subscription had changed. {outlook}. To have it today, choose Order now again',
      { outlook: outlookOf(data) },
    ),
  );
}
