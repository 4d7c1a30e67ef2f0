import type { Zod } from '../common/channels';

/** A line of a cart or an order, as events and slots describe it. */
export const eventItemShape = (z: Zod) =>
  ({
    product_id: z.number(),
    product_name: z.string(),
    brand_name: z.string(),
    variant_id: z.number(),
    variant_value: z.string(),
    quantity: z.number(),
    shelf_price: z.number(),
    zero_rated: z.optional(z.boolean()),
  }) as const;
