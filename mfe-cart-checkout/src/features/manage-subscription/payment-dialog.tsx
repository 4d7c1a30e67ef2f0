import { changeSubscriptionPayment } from '@afiya/contracts/cart-checkout/subscription';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost } from '@afiya/platform';
import { Notice, RadioCard, RadioGroup } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { CARD_TERMS } from '../../subscription-parts/wording';
import { ChangeDialog, type DialogProps } from './change-dialog';
import { useChange } from './use-change';

export function PaymentDialog({
  subscription: { id },
  providers,
  onClose,
}: DialogProps & { providers: number[] }): ReactNode {
  const { api } = useHost();
  const change = useChange(onClose);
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
      onSubmit={() => change.run(save, 'You will pay in cash from now on')}
    >
      <RadioGroup legend="Payment method" hideLegend>
        {providers.includes(PROVIDER.stripe) && (
          <RadioCard
            name="way"
            label="A new card"
            hint="Saving it charges nothing"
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
