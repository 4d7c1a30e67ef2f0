import type { Order } from '@afiya/contracts/cart-checkout/order';
import { buttonStyles, formatAed, Row, t, Text, type ButtonLook } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

// Not a router link: the API answers it with the provider's page.
const PayLink = styled.a<ButtonLook>(buttonStyles);

/** What is still to pay for an order that staff took, or changed. Tracking is given no link. */
export function AmountDue({ due }: { due: NonNullable<Order['payment']['due']> }): ReactNode {
  const amount = formatAed(due.amount.amount);
  if (due.by === 'cash')
    return <Text strong>{t('Please have {amount} ready in cash.', { amount })}</Text>;
  if (!due.url)
    return (
      <Text strong>
        {t('{amount} is still to pay, through the link that we sent you.', { amount })}
      </Text>
    );
  return (
    <Row spread>
      <Text strong>{t('{amount} is still to pay.', { amount })}</Text>
      <PayLink href={due.url}>{t('Pay {amount}', { amount })}</PayLink>
    </Row>
  );
}
