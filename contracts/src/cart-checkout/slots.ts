import { defineSlot } from '../common/channels';
import { lendingOffer } from './lenders';

export interface SignInRequest {
  /** The page to be on afterwards, also when the shopper signs in by an e-mailed link. */
  return_to: string;
}

/** The first step of a subscription's checkout, for a guest: forms to sign in or register. */
export const subscriptionSignIn = defineSlot<SignInRequest>({
  name: 'subscription.sign-in',
  owner: 'cart-checkout',
  schema: (z) => z.object({ return_to: z.string() }),
});

/** Under the lines of the cart's drawer, as high as it needs: the lenders' snippets. */
export const cartLending = defineSlot({
  name: 'cart.lending',
  owner: 'cart-checkout',
  schema: lendingOffer,
});
