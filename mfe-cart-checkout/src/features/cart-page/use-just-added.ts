import type { Cart, CartItem } from '@afiya/contracts/cart-checkout/cart';
import { cartViewed, itemAdded } from '@afiya/contracts/cart-checkout/events';
import { useHost } from '@afiya/platform';
import { useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'react-router';
import { eventItem } from '../../entities/line-item/event-items';
import { notifyOtherTabs } from '../../shared/browser-storage';

/** The lines that a plain Add to cart has just led here with. Their events are sent once scripts arrive. */
export function useJustAdded(cart: Cart): CartItem[] {
  const { bus } = useHost();
  const [query, setQuery] = useSearchParams();
  const [ids] = useState(query.getAll('added').map(Number));
  const added = cart.cart_items.filter(({ variant }) => ids.includes(variant.id));

  const announce = useEffectEvent(() => {
    for (const item of added) {
      const asked = Number(query.getAll('quantity')[ids.indexOf(item.variant.id)]) || 1;
      bus.emit(itemAdded, eventItem(item, Math.min(asked, item.quantity)));
    }
    if (added.length > 0) {
      notifyOtherTabs();
      // A reload must not count it again.
      setQuery({}, { replace: true, preventScrollReset: true });
    }
    const items = cart.cart_items.map((item) => eventItem(item));
    bus.emit(cartViewed, { total: cart.total.amount, items });
  });
  useEffect(() => announce(), []);
  return added;
}
