import { useHost } from '@afiya/platform';
import { useState } from 'react';
import { addItems } from '../../entities/cart/cart-queue';
import { panelSlice, showPanel, type Edit } from '../../entities/cart/cart-slices';

/** Adds, then confirms: one item in its own dialog, several in the drawer. */
export function useAddToCart(): [
  isAdding: boolean,
  add: (items: Omit<Edit, 'kind'>[]) => Promise<boolean>,
] {
  const host = useHost();
  const [isAdding, setAdding] = useState(false);

  async function add(items: Omit<Edit, 'kind'>[]): Promise<boolean> {
    const [first, second] = items;
    const page = location.pathname;
    setAdding(true);
    const isIn = await addItems(host, items);
    setAdding(false);
    // A shopper who has moved on, or has opened the cart, is not interrupted.
    if (
      isIn &&
      first &&
      page === location.pathname &&
      host.store.read(panelSlice)?.kind !== 'drawer'
    ) {
      showPanel(
        host.store,
        second ? { kind: 'drawer' } : { kind: 'added', variantId: first.variantId },
      );
    }
    return isIn;
  }

  return [isAdding, add];
}
