import type { Order } from '@afiya/contracts/cart-checkout/order';
import { buttonStyles, formatAed, Notice, Stack, t, Text, type ButtonLook } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { NextSteps } from '../../shared/next-steps';

// Not a router link: the API answers it with the provider's page.
const PayLink = styled.a<ButtonLook>(buttonStyles);

/** The payment link of an order that staff took, or changed. */
export function AmountDue({ order: { status, payment } }: { order: Order }): ReactNode {
  const [query] = useSearchParams();
  if (!payment.due?.url) return null;
  const amount = formatAed(payment.due.amount.amount);
  return (
    <Stack gap={12}>
      {query.get('payment') === 'unavailable' && (
        <Notice tone="warning">
          {t('We could not open the payment page. Please try again in a few minutes.')}
        </Notice>
      )}
      {status !== 'pending_payment' && (
        <Text>{t('Your order was changed, and {amount} is still to pay.', { amount })}</Text>
      )}
      <NextSteps>
        <PayLink href={payment.due.url} size="lg">
          {t('Pay {amount}', { amount })}
        </PayLink>
      </NextSteps>
      <Text size="sm" tone="muted">
        {t('Just paid? It can take a moment to show here.')}
      </Text>
    </Stack>
  );
}
