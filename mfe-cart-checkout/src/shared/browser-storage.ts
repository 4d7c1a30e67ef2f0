import Cookies from 'js-cookie';

// Everything that this remote keeps in the browser, so that signing out can leave none of it.
// The manifest lists it too, for a session that ends while no tab is open.

export const COOKIE_DAYS = 7;
export const CART_COOKIE = 'cart_uuid';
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

/** Without a value, removes the cookie. */
export function keepCookie(name: string, value?: string | null, days = COOKIE_DAYS): void {
  if (!value) return Cookies.remove(name);
  // Safari would cut short a cookie of the server's that a script sets again.
  if (value === Cookies.get(name)) return;
  Cookies.set(name, value, {
    expires: days,
    sameSite: 'lax',
    secure: location.protocol === 'https:',
  });
}

/** A browser may refuse storage. The shop then works without it. */
export function withStorage<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** `navigator.cookieEnabled` is true in some browsers that keep none, so one is tried. */
export function areCookiesBlocked(): boolean {
  const works = withStorage(() => {
    if (document.cookie) return true;
    keepCookie('cookie_check', '1');
    const isKept = Boolean(document.cookie);
    keepCookie('cookie_check');
    return isKept;
  });
  return !works;
}

/** Tells other tabs that the cart has changed. A `storage` event reaches every tab but this one. */
export function tellOtherTabs(): void {
  withStorage(() => {
    localStorage.setItem(CHANGED_KEY, '1');
    localStorage.removeItem(CHANGED_KEY);
  });
}

export function forgetDraft(): void {
  for (const key of [DRAFT_KEY, AWAITED_KEY, PLAN_KEY, PRICES_KEY])
    withStorage(() => sessionStorage.removeItem(key));
}
