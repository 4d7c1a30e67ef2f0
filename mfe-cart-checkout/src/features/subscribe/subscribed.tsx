import type { Order } from '@afiya/contracts/cart-checkout/order';
import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import {
  ButtonLink,
  checkIcon,
  closeIcon,
  formatAed,
  formatDubaiDate,
  Heading,
  Icon,
  Spinner,
  Stack,
  t,
  Text,
  TextLink,
  withStorage,
} from '@afiya/shared-ui';
import { useEffect, type ReactNode } from 'react';
import { paymentNoteOf } from '../../entities/payment/payment-note';
import { NextOrder } from '../../entities/subscription/next-order';
import {
  addressLines,
  MANAGE_PATH,
  paymentLabel,
  recipientLines,
} from '../../entities/subscription/subscription-labels';
import { everyLabel } from '../../entities/subscription/subscription-plan';
import { Columns } from '../../shared/columns';
import { FactList } from '../../shared/fact-list';
import { NextSteps } from '../../shared/next-steps';
import { DRAFT_KEY, PLAN_KEY, PRICES_KEY } from '../../shared/storage-keys';
import { SuccessMark } from '../../shared/success-mark';

function headlineOf(isWaiting: boolean, isCancelled: boolean): [title: string, sentence: string] {
  if (isWaiting)
    return [
      t('Confirming your payment'),
      t('This usually takes a moment. This page will update by itself.'),
    ];
  if (isCancelled)
    return [
      t('Your first order is cancelled'),
      t('The subscription goes on, and its next orders are below. You can pause or cancel it too.'),
    ];
  return [
    t('You are subscribed'),
    t('Your first order is placed. We will email you the price five days before each of the next.'),
  ];
}

function amountLines(order: Order): string[] {
  const { status, payment } = order;
  const total = formatAed(order.total.amount);
  if (status === 'cancelled') return [t('{total}, cancelled', { total }), paymentNoteOf(order)];
  if (payment.status === 'unpaid') return [t('{total}, to pay when you receive it', { total })];
  return payment.status === 'paid' && !payment.refunding
    ? [t('{total}, paid', { total })]
    : [total, paymentNoteOf(order)];
}

export function Subscribed({ subscription }: { subscription: Subscription }): ReactNode {
  const isWaiting = subscription.waiting_for?.code === 'first_payment';
  const order = subscription.orders.at(-1);
  const isCancelled = order?.status === 'cancelled';
  const [title, sentence] = headlineOf(isWaiting, isCancelled);

  useEffect(() => {
    if (!isWaiting)
      for (const key of [DRAFT_KEY, PLAN_KEY, PRICES_KEY])
        withStorage(() => sessionStorage.removeItem(key));
  }, [isWaiting]);

  return (
    <Columns>
      <Stack gap={28}>
        <Stack gap={12} aria-live="polite">
          <SuccessMark data-live={!isWaiting && !isCancelled}>
            {isWaiting ? (
              <Spinner />
            ) : (
              <Icon path={isCancelled ? closeIcon : checkIcon} size={28} />
            )}
          </SuccessMark>
          <Heading as="h1" size="page">
            {title}
          </Heading>
          <Text tone="muted">{sentence}</Text>
        </Stack>
        <FactList
          facts={{
            [t('Order')]: order
              ? [
                  <TextLink to={`/account/order/${order.reference_number}`}>
                    {order.reference_number}
                  </TextLink>,
                  ...amountLines(order),
                  ['placed', 'packed', 'dispatched'].includes(order.status) && order.promise,
                ]
              : [],
            [t('Next orders')]: [
              everyLabel(subscription.interval_months),
              ...subscription.next_dates.map(formatDubaiDate),
            ],
            [t('Delivery')]: addressLines(subscription),
            [t('Recipient')]: recipientLines(subscription),
            [t('Payment')]: [paymentLabel(subscription)],
          }}
        />
        <NextSteps>
          <ButtonLink to={`${MANAGE_PATH}/${subscription.id}`}>
            {t('Manage subscription')}
          </ButtonLink>
          <ButtonLink variant="secondary" to="/shop">
            {t('Continue shopping')}
          </ButtonLink>
        </NextSteps>
      </Stack>
      <NextOrder subscription={subscription} />
    </Columns>
  );
}
