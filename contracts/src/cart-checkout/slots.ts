import { defineSlot } from '../common/channels';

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
