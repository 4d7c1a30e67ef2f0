import type { PaymentMethod } from '@afiya/contracts/cart-checkout/payment-method';
import type { CheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import { fromFils } from '@afiya/contracts/common/amounts';

function methodOf(provider: number): PaymentMethod {
  const named = { name: `Provider ${provider}`, label: 'Pay', logo_url: null };
  if (provider <= 2) return { ...named, kind: provider === 1 ? 'cash' : 'card' };
  return { ...named, kind: 'instalments', snippet: { text: '4 of {amount}', details: [] } };
}

/** Each provider takes orders from AED 50.00 to AED 1,000.00. */
export function sampleTerms(providers: number[]): CheckoutTerms {
  const limits = { min_total: fromFils(5000), max_total: fromFils(100_000) };
  return {
    providers: providers.map((provider) => ({ provider, ...limits, method: methodOf(provider) })),
    promises: {
      standard: 'Arrives Tue 2 Mar or Wed 3 Mar',
      express: 'Arrives by 2:00 PM on Mon 1 Mar',
      pickup: 'Ready by 12:00 PM on Mon 1 Mar',
    },
  };
}
