import { accountAddToCart, type AddToCartRequest } from '@afiya/contracts/account/slots';
import { Slot } from '@afiya/platform';
import { Skeleton, t, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';

/** The cart's own button. */
export function AddToCart(props: AddToCartRequest): ReactNode {
  return (
    <Slot
      slot={accountAddToCart}
      props={props}
      placeholder={<Skeleton blockSize={44} />}
      fallback={
        <Text size="sm" tone="muted">
          {t('The cart is unavailable right now')}
        </Text>
      }
    />
  );
}
