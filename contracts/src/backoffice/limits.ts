// Free of zod, so that any page can import it.

/** A counted stock of this many or fewer is low. */
export const LOW_STOCK = 5;
export const MAX_STOCK = 1_000_000_000;
export const MAX_PICTURE_MEGABYTES = 20;
export const MAX_PICTURES = 250;
export const MAX_VARIANTS = 2048;
export const MAX_SALES_DAYS = 731;

export const TRANSLATED_KINDS = ['shop', 'category', 'brand', 'tag', 'product'] as const;
export type TranslatedKind = (typeof TRANSLATED_KINDS)[number];

export const PRODUCT_VIEWS = ['live', 'draft', 'low_stock', 'sale', 'buy_one_get_one'] as const;
export type ProductView = (typeof PRODUCT_VIEWS)[number];
