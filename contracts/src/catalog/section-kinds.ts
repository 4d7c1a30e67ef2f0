// Free of zod, so that any page can import it.

export const SECTION_TYPES = [
  'hero',
  'picture_text',
  'products',
  'categories',
  'brands',
  'goals',
  'campaigns',
  'promises',
  'text',
  'fills',
] as const;
export type SectionType = (typeof SECTION_TYPES)[number];

/** The first of each is the default. */
export const SECTION_LOOKS: Partial<Record<SectionType, readonly string[]>> = {
  hero: ['primary', 'deep', 'light', 'earth', 'slate'],
  picture_text: ['picture_first', 'text_first'],
  products: ['row', 'grid'],
  text: ['plain', 'panels', 'columns', 'timeline', 'small'],
};

export const PRODUCT_RULES = [
  'best_sellers',
  'newest',
  'on_sale',
  'featured',
  'category',
  'brand',
  'goal',
  'tag',
  'chosen',
] as const;
export type ProductRule = (typeof PRODUCT_RULES)[number];

/** These take a slug as `rule_value`. */
export const NAMED_RULES: readonly ProductRule[] = ['category', 'brand', 'goal', 'tag'];

export const MAX_SECTIONS = 40;
export const MAX_SECTION_ITEMS = 24;
