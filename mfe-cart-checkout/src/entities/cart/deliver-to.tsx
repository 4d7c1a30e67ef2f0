import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { EMIRATES } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost, useSlice } from '@afiya/platform';
import { SelectField, t, Text, useHydrated } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { emirateSlice } from './cart-slices';
import { deliveredTo } from './delivery-quotes';

/** Asks for the emirate, where that changes standard delivery. Checkout starts with the answer. */
export function DeliverTo({ cart }: { cart: Cart }): ReactNode {
  const { store } = useHost();
  const emirate = useSlice(emirateSlice);
  const isHydrated = useHydrated();
  if (!cart.delivery_areas?.standard.length) return null;

  const unknown = t('Delivery depends on your emirate');
  if (!isHydrated)
    return (
      <Text size="sm" tone="muted">
        {unknown}
      </Text>
    );
  const { available, promise } = deliveredTo(cart, emirate).delivery.standard;
  return (
    <SelectField
      label={t('Deliver to')}
      hint={emirate ? available && promise : unknown}
      error={available ? undefined : promise}
      value={emirate}
      onChange={({ target }) => store.write(emirateSlice, target.value)}
    >
      <option value="">{t('Choose an emirate')}</option>
      {EMIRATES.map((each) => (
        <option key={each} value={each}>
          {t(each)}
        </option>
      ))}
    </SelectField>
  );
}
