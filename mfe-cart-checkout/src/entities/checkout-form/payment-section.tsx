import type { PaymentOption } from '@afiya/contracts/cart-checkout/payment-options';
import {
  cardIcon,
  cashIcon,
  clockIcon,
  formatAed,
  Icon,
  Notice,
  RadioCard,
  RadioGroup,
  t,
} from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ProviderLogo } from '../payment/provider-logo';
import type { CheckoutForm } from './checkout-form';
import { Section } from './form-section';

const ICONS: Record<string, string> = { cash: cashIcon, instalments: clockIcon };

function describe(
  { method, instalments, fee }: PaymentOption,
  isPickup: boolean,
): string | undefined {
  if (method?.kind === 'cash') {
    if (isPickup) return t('Pay at the counter when you collect');
    return fee
      ? t('Pay the courier when your order arrives. Adds a fee of {fee}', {
          fee: formatAed(fee.total.amount),
        })
      : t('Pay the courier when your order arrives');
  }
  const [first, last] = [instalments[0], instalments.at(-1)].map(
    (each) => each && formatAed(each.amount),
  );
  if (first === undefined)
    return method && t("Pay on {provider}'s secure page", { provider: method.name });
  return first === last || !last
    ? t('4 payments of {first}, interest-free', { first })
    : t('3 payments of {first} and one of {last}, interest-free', { first, last });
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
    <Section step={3} title={t('Payment')}>
      {isFree ? (
        <Notice tone="success">{t('There is nothing to pay for this order.')}</Notice>
      ) : (
        <RadioGroup legend={t('Payment method')} hideLegend error={form.errors.payment_provider}>
          {form.options.map((option) => {
            const { method } = option;
            const value = String(option.provider);
            return (
              <RadioCard
                key={value}
                name="payment_provider"
                value={value}
                label={method?.label ?? t('Another way to pay')}
                hint={
                  option.refusal ? (
                    <span role="status">{option.refusal}</span>
                  ) : (
                    describe(option, form.method === 'pickup')
                  )
                }
                aside={
                  method?.logo_url ? (
                    <ProviderLogo url={method.logo_url} />
                  ) : (
                    <Icon path={ICONS[method?.kind ?? ''] ?? cardIcon} size={22} />
                  )
                }
                disabled={Boolean(option.refusal)}
                checked={value === form.values.payment_provider}
                onChange={() => form.set('payment_provider', value)}
              />
            );
          })}
        </RadioGroup>
      )}
      {children}
    </Section>
  );
}
