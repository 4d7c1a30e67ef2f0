import * as z from 'zod/mini';
import { variantSchema } from '../catalog/product';
import { defineEndpoint } from '../common/endpoint';
import { idField } from '../common/fields';
import { emailField, messageSchema } from './fields';
import { MAX_WISHLIST_ITEMS } from './wishlist-channels';

/** A variant as it is on sale today, with its first picture only. `id` is the variant's. */
export const variantForSaleSchema = z.object({
  id: z.number(),
  product: z.object({ id: z.number(), name: z.string(), slug: z.string(), brand_name: z.string() }),
  variant: variantSchema,
});

export type VariantForSale = z.infer<typeof variantForSaleSchema>;

// The earlier names, for programs that use them.
export { variantForSaleSchema as shelfItemSchema, type VariantForSale as ShelfItem };

/** Newest first. What is no longer on sale is left out. */
const response = z.object({ data: z.array(variantForSaleSchema) });
const oneVariant = z.object({ product_variant_id: idField });
const manyVariants = z.object({
  product_variant_ids: z.array(idField).check(z.maxLength(MAX_WISHLIST_ITEMS)),
});

export const getWishlist = defineEndpoint({
  method: 'GET',
  path: '/api/wishlist',
  summary: "The customer's wishlist",
  access: 'customer',
  response,
});

export const addToWishlist = defineEndpoint({
  method: 'POST',
  path: '/api/wishlist/update',
  summary: 'Save a variant, unless it is saved already',
  access: 'customer',
  body: oneVariant,
  response,
});

export const removeFromWishlist = defineEndpoint({
  method: 'DELETE',
  path: '/api/wishlist/remove',
  summary: 'Remove a variant',
  access: 'customer',
  body: oneVariant,
  response,
});

export const joinWishlist = defineEndpoint({
  method: 'POST',
  path: '/api/wishlist/join',
  summary: 'Add the list that a guest kept, newest first, as far as there is room',
  access: 'customer',
  body: manyVariants,
  response,
});

export const describeWishlist = defineEndpoint({
  method: 'POST',
  path: '/api/wishlist/describe',
  summary: "The entries for a guest's list. Nothing is stored",
  access: 'public',
  body: manyVariants,
  response,
});

export const requestStockAlert = defineEndpoint({
  method: 'POST',
  path: '/api/stock-alerts',
  summary: 'Ask for one e-mail when a sold-out variant is back',
  access: 'public',
  body: z.extend(oneVariant, { email: emailField }),
  response: messageSchema,
});
