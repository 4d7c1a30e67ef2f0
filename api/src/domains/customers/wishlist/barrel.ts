export { serveStockAlerts } from './stock-alerts';
export { serveWishlist } from './wishlist';
