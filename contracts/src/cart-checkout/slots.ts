import { defineSlot, type PropsOf, type Zod } from '../common/channels';
import { eventItemShape } from './event-item';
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

/** Amounts are dirhams, VAT included. A cart's total is its goods after the discount. */
const contents = (z: Zod) =>
  z.object({
    total: z.number(),
    discount: z.number(),
    coupon_code: z.nullable(z.string()),
    items: z.array(z.object(eventItemShape(z))),
  });

/** Under the promo code in the cart's drawer, while the cart has something in it. */
export const cartDrawer = defineSlot({
  name: 'cart.drawer',
  owner: 'cart-checkout',
  schema: contents,
});

/** Between the promo code and the totals of the checkout's summary, outside the order's form. */
export const checkoutSummary = defineSlot({
  name: 'checkout.summary',
  owner: 'cart-checkout',
  schema: contents,
});

/** Under an order's facts on its confirmation, whatever its status. The total includes delivery. */
export const checkoutConfirmation = defineSlot({
  name: 'checkout.confirmation',
  owner: 'cart-checkout',
  schema: (z) =>
    z.object({
      ...contents(z).shape,
      reference_number: z.string(),
      status: z.string(),
      delivery_fee: z.number(),
    }),
});

export type CartContents = PropsOf<typeof cartDrawer>;
export type PlacedOrder = PropsOf<typeof checkoutConfirmation>;
