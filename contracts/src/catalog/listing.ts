/** The API takes these, and the pages build their controls from them, so this file has no zod. */
export const SORTS = ['relevance', 'popular', 'newest', 'price_asc', 'price_desc'] as const;

export type Sort = (typeof SORTS)[number];

export const DEFAULT_PER_PAGE = 24;
export const MAX_SEARCH_LENGTH = 200;
export const MAX_PRICE_FILTER = 1_000_000;
/** How many values one filter, such as the brands, can have at once. */
export const MAX_FILTER_VALUES = 100;

/** How many levels of categories there can be. */
export const MAX_CATEGORY_DEPTH = 3;
