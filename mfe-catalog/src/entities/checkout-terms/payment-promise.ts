import type { PaymentKind } from '@afiya/contracts/cart-checkout/payment-method';
import type { CheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import { cardIcon, t } from '@afiya/shared-ui';
import type { ShopPromise } from './delivery-promises';

/** Names only what checkout will offer. */
export function paymentPromise(terms: CheckoutTerms | null): ShopPromise {
  const has = (kind: PaymentKind) => terms?.providers.some(({ method }) => method?.kind === kind);
  if (!has('card') && !has('instalments')) {
    return { icon: cardIcon, title: t('Cash on Delivery'), text: t('Pay when your order arrives') };
  }
  const byCard = has('cash') ? t('By card or cash on delivery') : t('By card');
  const atOnce = has('card') ? byCard : has('cash') && t('By cash on delivery');
  const lines = [
    atOnce,
    has('instalments') &&
      (atOnce ? t('Or in 4 interest-free payments') : t('In 4 interest-free payments')),
  ];
  return { icon: cardIcon, title: t('Pay your way'), text: lines.filter(Boolean).join('\n') };
}
