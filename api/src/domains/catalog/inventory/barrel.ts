export { lockVariants, returnStock, takeStock } from './stock-movements';
export { nameOf, readOffers, viewItem, type Labels, type Offer } from './offers';
export { serveStock } from './variant-routes';
export { changedTerms, oversellAfter, requireStockAsSeen, viewTerms } from './variant-terms';
