// Apart from the vocabulary, which a product page would otherwise have to load whole.

/** In months. */
export const SUBSCRIPTION_INTERVALS = [1, 2, 3, 6] as const;
