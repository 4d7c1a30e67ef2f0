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

/** Under a delivered order's facts on its confirmation: returns and ratings. The fields are the order's own. */
export const orderAftercare = defineSlot({
  name: 'order.aftercare',
  owner: 'cart-checkout',
  schema: (z) =>
    z.object({
      reference_number: z.string(),
      /** Proves a guest's right to the order. Its signed-in owner needs none. */
      token: z.optional(z.string()),
      items: z.array(
        z.object({
          line_id: z.optional(z.number()),
          product: z.object({ name: z.string() }),
          variant: z.object({
            id: z.number(),
            value: z.string(),
            media: z.array(z.object({ url: z.string() })),
          }),
        }),
      ),
      returnable: z.optional(z.object({ until: z.string(), quantities: z.array(z.number()) })),
      returns: z.optional(
        z.array(
          z.object({
            id: z.number(),
            status: z.string(),
            status_label: z.string(),
            requested_at: z.string(),
            lines: z.array(z.object({ line_id: z.number(), quantity: z.number() })),
            reason: z.string(),
            reply: z.string(),
            refunded: z.optional(z.object({ amount: z.number() })),
            replacement: z.optional(z.string()),
          }),
        ),
      ),
    }),
});

export type DeliveredOrder = PropsOf<typeof orderAftercare>;
export type CartContents = PropsOf<typeof cartDrawer>;
export type PlacedOrder = PropsOf<typeof checkoutConfirmation>;
