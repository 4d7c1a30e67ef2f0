import type { Zod } from '../common/channels';

/** How every event names a variant. The price is in dirhams, VAT included. */
export const eventVariantShape = (z: Zod) =>
  ({
    product_id: z.number(),
    product_name: z.string(),
    brand_name: z.string(),
    variant_id: z.number(),
    variant_value: z.string(),
    shelf_price: z.number(),
    zero_rated: z.optional(z.boolean()),
  }) as const;
