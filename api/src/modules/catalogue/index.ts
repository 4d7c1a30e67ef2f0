export { createCatalogue, type Catalogue } from './catalogue';
export { ensureCollections } from './saving/collections';
export type { ProductInput, SaveResult, VariantInput } from './saving/product-input';
export { insertRows } from './saving/bulk';
export { createNaming, rehearsedNaming, type Naming } from './saving/naming';
export { prepareWrites, type SaveOptions } from './saving/prepare-writes';
export {
  loadProducts,
  planProduct,
  type ProductPlan,
  type StoredProduct,
} from './saving/product-plan';
export { batchesOf, groupBy } from './saving/rows';
export { saveProducts, takeSavingTurn } from './saving/save-products';
export { pairUp } from './saving/variant-pairs';
export { applyWrites, type Writes } from './saving/writes';
export { anyCase, hasSku } from './saving/sku-case';
export { slugify, slugMaker } from './saving/slugs';
export type { Entry } from './shelf/entry';
export type { RatingsSource } from './shelf/ratings-source';
export type { Shelf } from './shelf/shelf';
export { shelfItems } from './shelf/shelf-items';
export { brands, categories, media, productCategories, products, variants } from './tables';
export { CATALOGUE_CHANGED, IDS_PER_ANNOUNCEMENT } from './topic';
