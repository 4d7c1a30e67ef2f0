export const LIST_KINDS = ['categories', 'brands', 'goals'] as const;
export type ListKind = (typeof LIST_KINDS)[number];

export const LIST_NOUNS = { categories: 'category', brands: 'brand', goals: 'goal' } as const;

/** A goal's are all its products. The others' are those pinned to the top. */
export const MAX_CHOSEN_PRODUCTS = { categories: 24, brands: 24, goals: 1000 } as const;
