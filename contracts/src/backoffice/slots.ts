import { defineFrame, defineSlot, type PropsOf } from '../common/channels';

/** After the menu's own screens: a bare `NavLink` with an icon and a label, which the menu styles. */
export const backOfficeNavigation = defineSlot({
  name: 'backoffice.navigation',
  owner: 'backoffice',
  schema: (z) => z.object({}),
});

/** A panel at the end of an order's narrow column. The total is dirhams, VAT included. */
export const backOfficeOrder = defineSlot({
  name: 'backoffice.order',
  owner: 'backoffice',
  schema: (z) =>
    z.object({
      reference_number: z.string(),
      status: z.string(),
      total: z.number(),
      customer_email: z.string(),
    }),
});

/** A full-width panel under a saved product's form, and outside it. */
export const backOfficeProduct = defineSlot({
  name: 'backoffice.product',
  owner: 'backoffice',
  schema: (z) =>
    z.object({
      id: z.number(),
      name: z.string(),
      slug: z.string(),
      status: z.string(),
      variants: z.array(z.object({ id: z.number(), value: z.string(), sku: z.string() })),
    }),
});

/** A screen of the back office: its menus, and a heading with an optional link back. */
export const backOfficeFrame = defineFrame({
  name: 'backoffice.frame',
  owner: 'backoffice',
  layout: 'none',
  access: 'staff',
  slots: [backOfficeNavigation],
  schema: (z) =>
    z.object({
      title: z.string(),
      lead: z.optional(z.string()),
      back: z.optional(z.object({ to: z.string(), label: z.string() })),
      /** For a screen that is read more than scanned. */
      narrow: z.optional(z.boolean()),
    }),
});

export type OrderInHand = PropsOf<typeof backOfficeOrder>;
export type ProductInHand = PropsOf<typeof backOfficeProduct>;
