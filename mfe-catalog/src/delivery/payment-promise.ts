import type { CheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { cardIcon } from '@afiya/shared-ui';
import type { ShopPromise } from './delivery-promises';

const payInFourProviders = (terms: CheckoutTerms | null) =>
  terms?.providers.filter(
    ({ provider }) => provider === PROVIDER.tabby || provider === PROVIDER.tamara,
  ) ?? [];

export function canPayInFour(terms: CheckoutTerms | null, price: number): boolean {
  return payInFourProviders(terms).some(
    ({ min_total, max_total }) =>
      price >= min_total.amount && price <= (max_total?.amount ?? Infinity),
  );
}

/** Names only what checkout will offer. Cash is always among that. */
export function paymentPromise(terms: CheckoutTerms | null): ShopPromise {
  const byCard = terms?.providers.some(({ provider }) => provider === PROVIDER.stripe);
  const inFour = payInFourProviders(terms).length > 0;
  if (!byCard && !inFour) {
    return { icon: cardIcon, title: 'Cash on Delivery', text: 'Pay when your order arrives' };
  }
  const atOnce = byCard ? 'By card or cash on delivery' : 'By cash on delivery';
  const text = inFour ? `${atOnce}\nOr in 4 interest-free payments` : atOnce;
  return { icon: cardIcon, title: 'Pay your way', text };
}
