import {
  changeSubscriptionPayment,
  type Subscribable,
} from '@afiya/contracts/cart-checkout/subscription';
import type { CheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import { useHost } from '@afiya/platform';
import { formatAed, Notice, RadioCard, RadioGroup, t } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { cardTerms } from '../../entities/subscription/subscription-labels';
import { ChangeDialog, type DialogProps } from './change-dialog';
import { useSubscriptionChange } from './use-subscription-change';

export function PaymentDialog({
  subscription,
  providers,
  onClose,
}: DialogProps & { providers: CheckoutTerms['providers'] }): ReactNode {
  const { id, is_due, total } = subscription;
  const due = is_due && formatAed(total.amount);
  const { api } = useHost();
  const change = useSubscriptionChange(subscription, onClose);
  const [card, cash] = ['card', 'cash'].map((kind) =>
    providers.find(({ method }) => method?.kind === kind),
  );
  const [chosen, choose] = useState(card ?? cash);
  const isByCard = chosen?.method?.kind === 'card';
  const name = chosen?.method?.name ?? '';
  const save = () =>
    api.call(changeSubscriptionPayment, {
      params: { id },
      body: {
        payment_provider: (chosen?.provider ?? subscription.payment_provider) as Subscribable,
      },
    });
  return (
    <ChangeDialog
      title={t('Change how you pay')}
      action={isByCard ? t('Continue to {provider}', { provider: name }) : t('Save')}
      change={change}
      onClose={onClose}
      onSubmit={() =>
        change.run(save, ({ data }) =>
          data.is_due
            ? t('You will pay in cash from now on, and we are placing your overdue order')
            : t('You will pay in cash from now on'),
        )
      }
    >
      {due && (
        <Notice tone="warning">
          {t('An order is overdue.')}{' '}
          {isByCard
            ? t('As soon as your new card is saved, we will charge it {amount} for that order.', {
                amount: due,
              })
            : t('We will place it straight away, with {amount} to pay when you receive it.', {
                amount: due,
              })}{' '}
          {subscription.status === 'active'
            ? t('If you do not want it, skip it first.')
            : t('If you do not want it, choose Resume first.')}
        </Notice>
      )}
      <RadioGroup legend={t('Payment method')} hideLegend>
        {card && (
          <RadioCard
            name="way"
            label={t('A new card')}
            hint={
              due
                ? t('{amount} is charged once it is saved', { amount: due })
                : t('Saving it charges nothing')
            }
            checked={isByCard}
            onChange={() => choose(card)}
          />
        )}
        {cash && (
          <RadioCard
            name="way"
            label={cash.method?.label}
            hint={t('Pay as each order arrives')}
            checked={!isByCard}
            onChange={() => choose(cash)}
          />
        )}
      </RadioGroup>
      {isByCard && <Notice>{cardTerms(name)}</Notice>}
    </ChangeDialog>
  );
}
