import type { PaymentKind } from '@afiya/contracts/cart-checkout/payment-method';
import type { CheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import { cardIcon } from '@afiya/shared-ui';
import type { ShopPromise } from './delivery-promises';

/** Names only what checkout will offer. */
export function paymentPromise(terms: CheckoutTerms | null): ShopPromise {
  const has = (kind: PaymentKind) => terms?.providers.some(({ method }) => method?.kind === kind);
  if (!has('card') && !has('instalments')) {
    return { icon: cardIcon, title: 'Cash on Delivery', text: 'Pay when your order arrives' };
  }
  const atOnce = [has('card') && 'card', has('cash') && 'cash on delivery'].filter(Boolean);
  const lines = [
    atOnce.length > 0 && `By ${atOnce.join(' or ')}`,
    has('instalments') && `${atOnce.length > 0 ? 'Or in' : 'In'} 4 interest-free payments`,
  ];
  return { icon: cardIcon, title: 'Pay your way', text: lines.filter(Boolean).join('\n') };
}
