export { createCatalogue, type Catalogue } from './catalog';
export { ensureCollections } from './saving/save-collections';
export type { ProductInput, SaveResult, VariantInput } from './saving/product-input';
export { insertRows } from './saving/bulk-rows';
export { createNaming, rehearsedNaming, type Naming } from './saving/name-allocation';
export { prepareWrites, type SaveOptions } from './saving/prepare-writes';
export {
  loadProducts,
  planProduct,
  type ProductPlan,
  type StoredProduct,
} from './saving/product-plan';
export { batchesOf, groupBy } from './saving/batching';
export { saveProducts, takeSavingTurn } from './saving/save-products';
export { pairUp } from './saving/variant-pairs';
export { applyWrites, type Writes } from './saving/apply-writes';
export { anyCase, hasSku } from './saving/sku-case';
export { slugify, slugMaker } from './saving/slugs';
export type { Entry } from './product-index/index-entry';
export type { RatingsSource } from './product-index/ratings-source';
export type { Shelf } from './product-index/product-index';
export { shelfItems } from './product-index/current-items';
export { brands, categories, media, productCategories, products, variants } from './catalog-tables';
export { CATALOGUE_CHANGED, IDS_PER_ANNOUNCEMENT } from './catalog-changes';
