import { changeSubscriptionPayment } from '@afiya/contracts/cart-checkout/subscription';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost } from '@afiya/platform';
import { formatAed, Notice, RadioCard, RadioGroup } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { CARD_TERMS } from '../../subscription-parts/wording';
import { ChangeDialog, type DialogProps } from './change-dialog';
import { useChange } from './use-change';

export function PaymentDialog({
  subscription,
  providers,
  onClose,
}: DialogProps & { providers: number[] }): ReactNode {
  const { id, is_due, total } = subscription;
  const due = is_due && formatAed(total.amount);
  const { api } = useHost();
  const change = useChange(subscription, onClose);
  const [isByCard, setByCard] = useState(providers.includes(PROVIDER.stripe));
  const save = () =>
    api.call(changeSubscriptionPayment, {
      params: { id },
      body: { payment_provider: isByCard ? PROVIDER.stripe : PROVIDER.cash },
    });
  return (
    <ChangeDialog
      title="Change how you pay"
      action={isByCard ? 'Continue to Stripe' : 'Save'}
      change={change}
      onClose={onClose}
      onSubmit={() =>
        change.run(
          save,
          ({ data }) =>
            `You will pay in cash from now on${data.is_due ? ', and we are placing your overdue order' : ''}`,
        )
      }
    >
      {due && (
        <Notice tone="warning">
          An order is overdue.{' '}
          {isByCard
            ? `As soon as your new card is saved, we will charge it ${due} for that order.`
            : `We will place it straight away, with ${due} to pay when you receive it.`}{' '}
          If you do not want it, {subscription.status === 'active' ? 'skip it' : 'choose Resume'}{' '}
          first.
        </Notice>
      )}
      <RadioGroup legend="Payment method" hideLegend>
        {providers.includes(PROVIDER.stripe) && (
          <RadioCard
            name="way"
            label="A new card"
            hint={due ? `${due} is charged once it is saved` : 'Saving it charges nothing'}
            checked={isByCard}
            onChange={() => setByCard(true)}
          />
        )}
        {providers.includes(PROVIDER.cash) && (
          <RadioCard
            name="way"
            label="Cash on Delivery"
            hint="Pay as each order arrives"
            checked={!isByCard}
            onChange={() => setByCard(false)}
          />
        )}
      </RadioGroup>
      {isByCard && <Notice>{CARD_TERMS}</Notice>}
    </ChangeDialog>
  );
}
