export const MAX_PROMOTION_NAME = 100;
/** Of brands, of categories and of tags. */
export const MAX_PROMOTED_LISTS = 100;
export const MAX_PROMOTED_PRODUCTS = 500;
export const MAX_FIXED_PRICES = 200;
/** Running or scheduled, besides those that an import made. */
export const MAX_OPEN_PROMOTIONS = 500;

export const PROMOTION_STATES = ['running', 'scheduled', 'ended'] as const;
