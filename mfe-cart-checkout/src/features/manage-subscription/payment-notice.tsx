import { paySubscription, type Subscription } from '@afiya/contracts/cart-checkout/subscription';
import { useHost } from '@afiya/platform';
import { Button, formatAed, Notice, Row, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { RETURN_MESSAGES } from '../../entities/payment/provider-redirect';
import { ordered } from './change-outcomes';
import { useSubscriptionChange } from './use-subscription-change';

/**
 * Shows the result of a visit to the payment provider, and any payment that needs the shopper's
 * action.
 */
export function PaymentNotice({ subscription }: { subscription: Subscription }): ReactNode {
  const { id, waiting_for, card, is_due, total } = subscription;
  const { api } = useHost();
  const change = useSubscriptionChange(subscription);
  const [query] = useSearchParams();
  const unpaid = RETURN_MESSAGES.get(query.get('payment') ?? '');
  const pay = () => api.call(paySubscription, { params: { id } });
  return (
    <>
      {query.get('card') === 'saved' && card && (
        <Notice tone="success">
          {t('Your new card is saved.')}
          {is_due &&
            !waiting_for &&
            ` ${t('We are charging it {amount} for your overdue order.', { amount: formatAed(total.amount) })}`}
        </Notice>
      )}
      {query.get('card') === 'unchanged' && <Notice>{t('No new card was saved.')}</Notice>}
      {query.get('payment') === 'paid' && !waiting_for && (
        <Notice tone="success">{t('Thank you. Your order is paid.')}</Notice>
      )}
      {unpaid && (
        <Notice tone="warning">
          {t('{outcome}, and you have not been charged.', { outcome: unpaid })}
        </Notice>
      )}
      {waiting_for && <Notice tone="warning">{waiting_for.message}</Notice>}
      {waiting_for?.can_pay && (
        <Row>
          <Button busy={change.isBusy} onClick={() => change.run(pay, ordered)}>
            {t('Pay now')}
          </Button>
        </Row>
      )}
      {change.failure && <Notice tone="danger">{change.failure}</Notice>}
    </>
  );
}
