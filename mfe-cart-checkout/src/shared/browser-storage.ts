import { withStorage } from '@afiya/shared-ui';
import Cookies from 'js-cookie';
import {
  AWAITED_KEY,
  CHANGED_KEY,
  COOKIE_DAYS,
  DRAFT_KEY,
  PLAN_KEY,
  PRICES_KEY,
} from './storage-keys';

/** Without a value, removes the cookie. */
export function setCookie(name: string, value?: string | null, days = COOKIE_DAYS): void {
  if (!value) return Cookies.remove(name);
  // Safari would cut short a cookie of the server's that a script sets again.
  if (value === Cookies.get(name)) return;
  Cookies.set(name, value, {
    expires: days,
    sameSite: 'lax',
    secure: location.protocol === 'https:',
  });
}

/** `navigator.cookieEnabled` is true in some browsers that keep none, so one is tried. */
export function areCookiesBlocked(): boolean {
  const works = withStorage(() => {
    if (document.cookie) return true;
    setCookie('cookie_check', '1');
    const isKept = Boolean(document.cookie);
    setCookie('cookie_check');
    return isKept;
  });
  return !works;
}

/** Tells other tabs that the cart has changed. A `storage` event reaches every tab but this one. */
export function notifyOtherTabs(): void {
  withStorage(() => {
    localStorage.setItem(CHANGED_KEY, '1');
    localStorage.removeItem(CHANGED_KEY);
  });
}

export function clearCheckoutDraft(): void {
  for (const key of [DRAFT_KEY, AWAITED_KEY, PLAN_KEY, PRICES_KEY])
    withStorage(() => sessionStorage.removeItem(key));
}
