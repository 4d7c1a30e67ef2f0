// Accounts, staff, wishlists, ratings, messages and the mailing list.
export { createAccounts, type Accounts } from './accounts/accounts';
export { findCustomers } from './accounts/customers';
export { countOpenRequests, serveContact } from './contact/contact-routes';
export { serveDirectory } from './directory/directory-routes';
export { consentWording } from './marketing/consent-wording';
export { importConsent } from './marketing/consents';
export { contactBatches } from './marketing/mailing-list';
export { createMarketing } from './marketing/marketing';
export { unsubscribeLinks } from './marketing/marketing-mail';
export { saveReply } from './ratings/review-replies';
export { serveRatings } from './ratings/rating-routes';
export { serveStockAlerts } from './wishlist/stock-alerts';
export { serveWishlist } from './wishlist/wishlist';
