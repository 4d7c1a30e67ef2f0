import type { DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import { formatAed, t } from '@afiya/shared-ui';

/** Says how far a cart is from free delivery by one method. */
export function spendMore(method: DeliveryMethod, dirhams: number): string {
  const amount = formatAed(dirhams);
  return method === 'express'
    ? t('Add {amount} more for FREE Express Delivery', { amount })
    : t('Add {amount} more for FREE Delivery', { amount });
}
