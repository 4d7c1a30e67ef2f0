import { defineFrame, defineSlot } from '../common/channels';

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

export interface AccountMenuPlace {
  /** In the header's drawer a link ends with a chevron. */
  place: 'drawer' | 'page';
}

/** After the account's own links: a bare link with an icon and a label, which the menu styles. */
export const accountMenu = defineSlot<AccountMenuPlace>({
  name: 'account.menu',
  owner: 'account',
  schema: (z) => z.object({ place: z.literal(['drawer', 'page']) }),
});

/** A page of the account: its menu, and a heading with an optional sentence under it. */
export const accountFrame = defineFrame({
  name: 'account.frame',
  owner: 'account',
  layout: 'default',
  access: 'customer',
  slots: [accountMenu],
  schema: (z) => z.object({ title: z.string(), lead: z.optional(z.string()) }),
});

export interface PastOrder {
  /** What can still be bought of it. */
  items: { variant_id: number; quantity: number }[];
}

/** Under Reorder on an order's page, full width: other ways to have it again. */
export const accountOrderActions = defineSlot<PastOrder>({
  name: 'account.order-actions',
  owner: 'account',
  schema: (z) =>
    z.object({ items: z.array(z.object({ variant_id: z.number(), quantity: z.number() })) }),
});
