// Accounts, staff, wishlists, ratings, messages and the mailing list.
export { createAccounts, type Accounts } from './accounts/accounts';
export { findCustomers } from './accounts/customers';
export { countOpenRequests, serveContact } from './contact/contact-routes';
export { serveDirectory } from './directory/directory-routes';
export { consentWording } from './marketing/consent-wording';

export { contactBatches } from './marketing/mailing-list';
export { createMarketing } from './marketing/marketing';
export { unsubscribeLinks } from './marketing/marketing-mail';

export { serveRatings } from './ratings/rating-routes';
export { serveStockAlerts } from './wishlist/stock-alerts';
export { serveWishlist } from './wishlist/wishlist';
export { discardCustomers } from './imported/import-customers';
export type { ExportedCustomer } from './imported/read-for-export';
export type { ExportedReview } from './imported/read-for-export';
export { readCustomersAfter } from './imported/read-for-export';
export { readReviewsAfter } from './imported/read-for-export';
export { findFormerAddresses } from './imported/former-addresses';
export { findProvedIds } from './imported/import-customers';
export { HAS_LEFT } from './imported/former-addresses';
export type { PastCustomer } from './imported/import-customers';
export type { CustomerEdit } from './imported/import-customers';
export { planCustomers } from './imported/import-customers';
export { addCustomers } from './imported/import-customers';
export { editCustomers } from './imported/import-customers';
export type { PastReview } from './imported/import-reviews';
export type { ReviewEdit } from './imported/import-reviews';
export { planReviews } from './imported/import-reviews';
export { saveReviews } from './imported/import-reviews';
export { countImportedCustomers } from './imported/import-customers';
export { countImportedReviews } from './imported/import-reviews';
