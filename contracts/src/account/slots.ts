import { defineSlot } from '../common/channels';

export interface AddToCartRequest {
  items: { variant_id: number; quantity: number }[];
  /** The button's text, and what it is about, which screen readers hear after it. */
  label: string;
  subject: string;
  emphasis: 'primary' | 'secondary';
  /** To tell the shopper once the items are in: what has changed in price, or is gone. */
  notice?: string;
}

/** A full-width button, 44 px high, that puts these items in the cart: wishlist and reorder. */
export const accountAddToCart = defineSlot<AddToCartRequest>({
  name: 'account.add-to-cart',
  owner: 'account',
  schema: (z) =>
    z.object({
      items: z.array(z.object({ variant_id: z.number(), quantity: z.number() })),
      label: z.string(),
      subject: z.string(),
      emphasis: z.literal(['primary', 'secondary']),
      notice: z.optional(z.string()),
    }),
});
