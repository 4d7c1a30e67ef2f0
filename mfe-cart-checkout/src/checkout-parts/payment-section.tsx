import type { PaymentOption } from '@afiya/contracts/cart-checkout/payment-options';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import {
  cardIcon,
  cashIcon,
  clockIcon,
  formatAed,
  Icon,
  Notice,
  RadioCard,
  RadioGroup,
} from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Section } from './section';
import type { CheckoutForm } from './checkout-form';

const WAYS: Record<number, { label: string; icon: string }> = {
  [PROVIDER.cash]: { label: 'Cash on Delivery', icon: cashIcon },
  [PROVIDER.stripe]: { label: 'Credit or debit card', icon: cardIcon },
  [PROVIDER.tamara]: { label: 'Pay in 4 with Tamara', icon: clockIcon },
  [PROVIDER.tabby]: { label: 'Pay later with Tabby', icon: clockIcon },
};

function describe({ provider, instalments }: PaymentOption, isPickup: boolean): string {
  const [first, last] = [instalments[0], instalments.at(-1)].map(
    (each) => each && formatAed(each.amount),
  );
  if (first === undefined) {
    if (provider !== PROVIDER.cash) return "Pay on Stripe's secure page";
    return isPickup
      ? 'Pay at the counter when you collect'
      : 'Pay the courier when your order arrives';
  }
  const payments =
    first === last ? `4 payments of ${first}` : `3 payments of ${first} and one of ${last}`;
  return `${payments}, interest-free`;
}

export function PaymentSection({
  form,
  isFree,
  children,
}: {
  form: CheckoutForm;
  isFree: boolean;
  /** Terms of the chosen way to pay. */
  children?: ReactNode;
}): ReactNode {
  return (
    <Section step={3} title="Payment">
      {isFree ? (
        <Notice tone="success">There is nothing to pay for this order.</Notice>
      ) : (
        <RadioGroup legend="Payment method" hideLegend error={form.errors.payment_provider}>
          {form.options.map((option) => {
            const way = WAYS[option.provider];
            const value = String(option.provider);
            return (
              way && (
                <RadioCard
                  key={value}
                  name="payment_provider"
                  value={value}
                  label={way.label}
                  hint={
                    option.refusal ? (
                      <span role="status">{option.refusal}</span>
                    ) : (
                      describe(option, form.method === 'pickup')
                    )
                  }
                  aside={<Icon path={way.icon} size={22} />}
                  disabled={Boolean(option.refusal)}
                  checked={value === form.values.payment_provider}
                  onChange={() => form.set('payment_provider', value)}
                />
              )
            );
          })}
        </RadioGroup>
      )}
      {children}
    </Section>
  );
}
