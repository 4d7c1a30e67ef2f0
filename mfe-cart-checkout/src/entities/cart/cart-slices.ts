import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import type { DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import type { ProductOffer } from '@afiya/contracts/catalog/slots';
import { privateSlice, type Store } from '@afiya/platform';

const REMOTE = 'cart-checkout';

/** The cart as the API last gave it: null when there is none, and undefined until that is known. */
export const cartSlice = privateSlice<Cart | null | undefined>(REMOTE, 'cart', undefined);

/** A change of quantity that the API has yet to confirm. */
export interface Edit {
  kind: 'add' | 'set';
  variantId: number;
  quantity: number;
}

/** The screen shows the confirmed cart with these on top, so a failed one needs no undoing. */
export const editsSlice = privateSlice<Edit[]>(REMOTE, 'edits', []);

/** The last call in the queue. Only a browser writes it. */
export const queueSlice = privateSlice<Promise<unknown> | null>(REMOTE, 'queue', null);

/** The quantity beside a product page's Add to cart, which subscribing there takes too. */
export const pageQuantitySlice = privateSlice(REMOTE, 'page-quantity', 1);

/** The way of delivery that is chosen at checkout, which the drawer's total follows. */
export const methodSlice = privateSlice<DeliveryMethod>(REMOTE, 'method', 'standard');

/** Where the shopper has said that the order goes, in the cart or at checkout. Empty until then. */
export const emirateSlice = privateSlice<string>(REMOTE, 'emirate', '');

/** A promo code that is typed and not yet applied. The drawer's field and checkout's share it. */
export const typedCodeSlice = privateSlice<{ code: string; error?: string }>(REMOTE, 'typed-code', {
  code: '',
});

export type Panel =
  | { kind: 'drawer' }
  | { kind: 'added'; variantId: number }
  | { kind: 'picker'; offer: ProductOffer };

export const panelSlice = privateSlice<Panel | null>(REMOTE, 'panel', null);

export function showPanel(store: Store, panel: Panel | null): void {
  store.write(panelSlice, () => panel);
}
