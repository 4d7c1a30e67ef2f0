import { defineEvent } from '../common/channels';

/** Amounts in these events are dirhams, VAT included. */
export const itemAdded = defineEvent({
  name: 'cart:item-added',
  owner: 'cart-checkout',
  schema: (z) =>
    z.object({
      product_id: z.number(),
      product_name: z.string(),
      variant_id: z.number(),
      quantity: z.number(),
      shelf_price: z.number(),
    }),
});

export const orderPlaced = defineEvent({
  name: 'checkout:order-placed',
  owner: 'cart-checkout',
  schema: (z) =>
    z.object({
      reference_number: z.string(),
      total: z.number(),
      items: z.array(
        z.object({ product_id: z.number(), variant_id: z.number(), quantity: z.number() }),
      ),
    }),
});
