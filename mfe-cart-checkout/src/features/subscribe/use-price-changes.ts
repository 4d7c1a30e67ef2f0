import type { CartNotice } from '@afiya/contracts/cart-checkout/cart';
import { priceNotice } from '@afiya/contracts/cart-checkout/price-notice';
import type { SubscriptionQuote } from '@afiya/contracts/cart-checkout/subscription';
import { withVat } from '@afiya/contracts/common/amounts';
import { formatAed, withStorage } from '@afiya/shared-ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { PRICES_KEY } from '../../shared/storage-keys';

/** Shelf prices by variant id. */
type Prices = Record<number, number>;

/** Prices that are not as this tab last showed them, as after a reload or a trip to a provider. */
export function usePriceChanges({ items }: SubscriptionQuote): CartNotice[] {
  const [changes, setChanges] = useState<CartNotice[]>([]);

  const compare = useEffectEvent((shown: typeof items) => {
    const seen =
      withStorage(() => JSON.parse(sessionStorage.getItem(PRICES_KEY) ?? '') as Prices) ?? {};
    const prices: Prices = {};
    const found: CartNotice[] = [];
    for (const { variant, product, price, vat } of shown) {
      const [before, now] = [seen[variant.id], withVat(price, vat).amount];
      prices[variant.id] = now;
      if (before !== undefined && before !== now)
        found.push(priceNotice(product.name, before, now, formatAed));
    }
    withStorage(() => sessionStorage.setItem(PRICES_KEY, JSON.stringify(prices)));
    if (found.length > 0) setChanges(found);
  });
  useEffect(() => compare(items), [items]);

  return changes;
}
