// Products, stock, search and feeds. Its commands refresh the product index themselves.
export type { Batch, RecallNotice } from './batches/batch-tables';
export {
  lockBatch,
  markNoticeSent,
  reopenNotices,
  requireRecalled,
  type LockedBatch,
} from './batches/change-batch';
export {
  countTooOld,
  readBatchesInStock,
  readNamedBatches,
  readUndatedStock,
  searchBatches,
  type NamedBatch,
} from './batches/list-batches';
export {
  readBatches,
  readRecallsSince,
  readStockOfVariants,
  readUnsentNotices,
  requireBatch,
  stateOf,
} from './batches/read-batches';
export {
  batchContext,
  checkDelivery,
  receiveDelivery,
  type BatchContext,
  type Delivery,
} from './batches/receive-batch';
export { followShelfLife, lastSaleDay } from './batches/sale-states';
export { mergeShares, takeInTurn, unitsInShares, unitsOfShare, type Share } from './batches/shares';
export { onCatalogChanged, refreshRatings } from './catalog-changes';
export type { Audience } from './catalog-events';
export { orderableVariants, productSummaries } from './catalog-views';
export { createCatalog, type Catalog } from './catalog';
export { serveFeeds } from './feeds/feed-routes';
export {
  labelsIn,
  nameOf,
  readOffers,
  viewItem,
  type Labels,
  type Offer,
} from './inventory/offers';
export { readCountedStock } from './inventory/counted-stock';
export type { StockCause } from './inventory/record-movements';
export { lockVariants } from './inventory/move-stock';
export { readSources, returnStock, takeStock } from './inventory/order-stock';
export { serveStock } from './inventory/variant-routes';
export { oversellAfter } from './inventory/variant-terms';
export { createResizer } from './media/image-resizer';
export { saveImage, serveMedia, type ImageFormat } from './media/media';
export type { OldLinks } from './old-links/old-links';
export type { RedirectInput } from './old-links/plan-redirects';
export { currentItems } from './product-index/current-items';
export type { RatingsSource } from './product-index/ratings-source';
export type { SaleDates } from './promotions/imported-sales';
export { readLowStock } from './products/list-managed-products';
export { serveProducts } from './products/product-routes';
export type { Writes } from './saving/apply-writes';
export { batchesOf, groupBy } from './saving/batching';
export { insertRows } from './saving/bulk-rows';
export { addGoals, addPictures, addProducts, removeDemoProducts } from './saving/catalog-commands';
export { cleanDescription, cleanHtml, plainText } from './saving/clean-description';
export { createNameAllocator, dryRunNaming, type NameAllocator } from './saving/name-allocation';
export { prepareWrites } from './saving/prepare-writes';
export type { ArabicTexts, ProductInput, SaveResult, VariantInput } from './saving/product-input';
export { planProduct, type ProductPlan, type StoredProduct } from './saving/product-plan';
export {
  findProducts,
  findVariants,
  readAllProducts,
  readPictures,
  type NamedProduct,
} from './saving/product-queries';
export { lockCatalog } from './saving/save-products';
export { slugify } from './saving/slugs';
export { finishPriceSwitch } from './saving/staged-prices';
export {
  discardSomeStaged,
  publishStaged,
  recoverIndex,
  stageBatch,
  type Staged,
} from './saving/staging';
export { pairVariants } from './saving/variant-pairs';
export type { PassCodesOn } from './taxonomy/codes-port';
export { followShopName, settleShopBrand } from './taxonomy/follow-shop-name';
export {
  productsWithin,
  resolveScope,
  scopeNamer,
  type NamedScope,
  type ProductScope,
} from './taxonomy/product-scope';
export { findPromotions } from './promotions/read-promotions';
export { inLocale } from './translations/in-locale';
export { needsArabic } from './translations/needs-arabic';
export { readSharedTexts, translateShared, type SharedText } from './translations/shared-texts';
export {
  countUntranslatedProducts,
  readUntranslatedProducts,
} from './translations/untranslated-products';
export { readProductNames, type ProductNames } from './translations/product-names';
export { createContent } from './content/content';
export type { LineName } from './inventory/find-labels';
export { findLabels } from './inventory/find-labels';
