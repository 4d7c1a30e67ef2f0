// Everything that this remote keeps in the browser, so that signing out can leave none of it.
// The manifest lists it too, for a session that ends while no tab is open.

export const COOKIE_DAYS = 7;
export const CART_COOKIE = 'cart_uuid';
/** Changes with each answer to a plain Add to cart, so a form sent twice before that is known. */
export const LAST_ADD_COOKIE = 'cart_last_add';
export const PROMO_COOKIE = 'promo_code';
/** Set by the shell with a code from a link, until the shopper has been told. */
export const PROMO_IS_NEW_COOKIE = 'promo_is_new';
export const ORDERS_COOKIE = 'placed_orders';
/** An order was sent and no answer came, so an empty cart may mean that it was placed. */
export const SENT_COOKIE = 'order_sent';
export const DRAFT_KEY = 'checkout_draft';
/** The reference of the order that this tab has sent and not yet seen placed. */
export const AWAITED_KEY = 'awaited_order';
/** The items and interval of a subscription that is being set up. */
export const PLAN_KEY = 'subscription_plan';
/** The prices that its page last showed. */
export const PRICES_KEY = 'subscription_prices';
export const CHANGED_KEY = 'cart_changed';
