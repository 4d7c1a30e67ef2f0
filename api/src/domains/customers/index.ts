// Accounts, staff, wishlists, ratings and messages.
export { createAccounts, type Accounts } from './accounts/accounts';
export { findCustomers } from './accounts/customers';
export { countOpenRequests, serveContact } from './contact/contact-routes';
export { serveDirectory } from './directory/directory-routes';
export { serveRatings } from './ratings/rating-routes';
export { serveStockAlerts } from './wishlist/stock-alerts';
export { serveWishlist } from './wishlist/wishlist';
