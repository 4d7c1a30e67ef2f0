/** Where a shell asks about an `address` that has no page. The answer is `{ location? }`. */
export const OLD_LINK_PATH = '/internal/old-links';

export const MAX_ADDRESS_LENGTH = 2000;

const WORDPRESS_KEYS = ['p', 'page_id', 'post_type', 'product', 'product_cat', 'product_tag', 's'];

/** WordPress can name any page by a query on the home page, which is never a 404. */
export const namesPageByQuery = (query: URLSearchParams): boolean =>
  WORDPRESS_KEYS.some((key) => query.has(key));
