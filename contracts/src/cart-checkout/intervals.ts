// In a file of its own, so that a product page does not load all of `vocabulary.ts`.

/** In months. */
export const SUBSCRIPTION_INTERVALS = [1, 2, 3, 6] as const;
