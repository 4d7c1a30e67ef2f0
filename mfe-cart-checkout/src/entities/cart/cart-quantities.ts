import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import type { Edit } from './cart-slices';

/** The quantity of each variant id, with the pending edits applied. */
export function quantitiesOf(cart: Cart | null | undefined, edits: Edit[]): Map<number, number> {
  const quantities = new Map(cart?.cart_items.map((item) => [item.variant.id, item.quantity]));
  for (const { kind, variantId, quantity } of edits) {
    quantities.set(variantId, quantity + (kind === 'add' ? (quantities.get(variantId) ?? 0) : 0));
  }
  return quantities;
}

export function countOf(cart: Cart | null | undefined, edits: Edit[] = []): number {
  return [...quantitiesOf(cart, edits).values()].reduce((count, each) => count + each, 0);
}
