import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import {
  ButtonLink,
  checkIcon,
  formatAed,
  formatDubaiDate,
  Heading,
  Icon,
  Spinner,
  Stack,
  Text,
  TextLink,
} from '@afiya/shared-ui';
import { useEffect, type ReactNode } from 'react';
import { Columns } from '../../cart-parts/columns';
import { Facts } from '../../cart-parts/facts';
import { NextSteps } from '../../cart-parts/next-steps';
import { Seal } from '../../cart-parts/seal';
import { DRAFT_KEY, PLAN_KEY, withStorage } from '../../cart-state/keepsakes';
import { NextOrder } from '../../subscription-parts/next-order';
import { everyLabel } from '../../subscription-parts/plan';
import { addressLines, MANAGE_PATH, paymentLabel } from '../../subscription-parts/wording';

export function Subscribed({ subscription }: { subscription: Subscription }): ReactNode {
  const isWaiting = subscription.waiting_for?.code === 'first_payment';
  const order = subscription.orders[0];

  useEffect(() => {
    if (!isWaiting)
      for (const key of [DRAFT_KEY, PLAN_KEY]) withStorage(() => sessionStorage.removeItem(key));
  }, [isWaiting]);

  return (
    <Columns>
      <Stack gap={28}>
        <Stack gap={12} aria-live="polite">
          <Seal data-live={!isWaiting}>
            {isWaiting ? <Spinner /> : <Icon path={checkIcon} size={28} />}
          </Seal>
          <Heading as="h1" size="page">
            {isWaiting ? 'Confirming your payment' : 'You are subscribed'}
          </Heading>
          <Text tone="muted">
            {isWaiting
              ? 'We are waiting to hear from Stripe. This page will update by itself.'
              : 'Your first order is placed. We will email you the price five days before each of the next.'}
          </Text>
        </Stack>
        <Facts
          facts={{
            Order: order
              ? [
                  <TextLink to={`/account/order/${order.reference_number}`}>
                    {order.reference_number}
                  </TextLink>,
                  `${formatAed(order.total.amount)}, ${order.payment.status === 'paid' ? 'paid' : 'to pay when you receive it'}`,
                  !isWaiting && order.promise,
                ]
              : [],
            'Next orders': [
              everyLabel(subscription.interval_months),
              ...subscription.next_dates.map(formatDubaiDate),
            ],
            Delivery: addressLines(subscription),
            Payment: [paymentLabel(subscription)],
          }}
        />
        <NextSteps>
          <ButtonLink to={`${MANAGE_PATH}/${subscription.id}`}>Manage subscription</ButtonLink>
          <ButtonLink variant="secondary" to="/shop">
            Continue shopping
          </ButtonLink>
        </NextSteps>
      </Stack>
      <NextOrder subscription={subscription} />
    </Columns>
  );
}
