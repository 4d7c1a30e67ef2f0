import { defineEvent } from '../common/channels';
import { eventVariantShape } from './event-variant';

/** A product page was opened, or another of its variants chosen. The price is in dirhams, VAT included. */
export const productViewed = defineEvent({
  name: 'catalog:product-viewed',
  owner: 'catalog',
  schema: (z) => z.object(eventVariantShape(z)),
});

/** A list showed products that it had not shown before: its first page, or a later one. */
export const listViewed = defineEvent({
  name: 'catalog:list-viewed',
  owner: 'catalog',
  schema: (z) =>
    z.object({
      list_name: z.string(),
      search_term: z.string(),
      items: z.array(
        z.object({
          product_id: z.number(),
          product_name: z.string(),
          brand_name: z.string(),
          variant_id: z.number(),
          shelf_price: z.number(),
          zero_rated: z.optional(z.boolean()),
        }),
      ),
    }),
});
