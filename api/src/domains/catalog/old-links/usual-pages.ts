/** What Shopify's and WooCommerce's shops tend to call the pages that this one has. */
const NAMES = {
  '/': 'home homepage',
  '/shop': 'store products all-products catalog catalogue',
  '/shop/brand': 'brands our-brands',
  '/shop/category': 'collections categories',
  '/about': 'about about-us our-story who-we-are',
  '/contact': 'contact contact-us contact-information get-in-touch',
  '/faq': 'faq faqs frequently-asked-questions help shipping-policy shipping delivery',
  '/return-policy':
    'return-policy refund-policy refund-returns refund-and-returns-policy returns returns-policy return-and-refund-policy',
  '/privacy-policy': 'privacy-policy privacy cookie-policy',
  '/terms-and-conditions':
    'terms-and-conditions terms-conditions terms-of-service terms-of-use terms legal-notice subscription-policy',
  '/track-order': 'track-order track-your-order order-tracking',
  '/wishlist': 'wishlist',
  '/cart': 'basket',
  '/login': 'account-login',
  '/register': 'account-register',
  '/forgot-password': 'account-recover my-account-lost-password',
  '/account/profile': 'my-account my-account-edit-account',
  '/account/addresses': 'my-account-edit-address',
  '/account/order': 'account-orders my-account-orders',
};

export const USUAL_PAGES: ReadonlyMap<string, string> = new Map(
  Object.entries(NAMES).flatMap(([path, names]) =>
    names.split(' ').map((name) => [name, path] as const),
  ),
);

/** Collections that Shopify or its themes give every shop. The shop's own lists come first. */
export const USUAL_COLLECTIONS: ReadonlyMap<string, string> = new Map([
  ...['all', 'all-products', 'shop-all', 'frontpage', 'vendors', 'types'].map(
    (name) => [name, '/shop'] as const,
  ),
  ...['sale', 'on-sale', 'offers'].map((name) => [name, '/shop/sale'] as const),
  ...['new', 'new-arrivals'].map((name) => [name, '/shop?sort=newest'] as const),
  ...['best-sellers', 'bestsellers'].map((name) => [name, '/shop?sort=popular'] as const),
]);
