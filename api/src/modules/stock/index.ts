export { lockVariants, returnStock, takeStock } from './movements';
export { nameOf, readOffers, viewItem, type Labels, type Offer } from './offers';
export { serveStock } from './routes';
export { changedTerms, oversellAfter, requireStockAsSeen, viewTerms } from './terms';
