export { brands, categories, media, productCategories, products, variants } from './tables';

/** The topic that every write to the catalogue announces, with the ids of the products it touched. */
export const CATALOGUE_CHANGED = 'catalogue';

export { ensureCollections } from './saving/collections';
export type { ProductInput, SaveResult, VariantInput } from './saving/product-input';
export { batchesOf } from './saving/rows';
export { saveProducts } from './saving/save-products';
export { slugify } from './saving/slugs';
