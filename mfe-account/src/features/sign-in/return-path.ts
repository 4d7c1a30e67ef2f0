import { splitLocale } from '@afiya/contracts/i18n/locale';

export const ACCOUNT_HOME = '/account/profile';

const HERE = 'https://shop.invalid';
const SIGN_IN_PAGE = /^\/(login|register|forgot-password|reset-password)\/?$/i;

/** Where to go after signing in. It is judged as a browser would read it, and must stay in the shop. */
export function returnPath(wanted: string | null | undefined): string {
  try {
    const { origin, pathname: whole, search, hash } = new URL(wanted ?? '', HERE);
    const [, pathname] = splitLocale(whole);
    const staysHere = wanted?.startsWith('/') && origin === HERE && !pathname.startsWith('//');
    return staysHere && !SIGN_IN_PAGE.test(pathname) ? pathname + search + hash : ACCOUNT_HOME;
  } catch {
    return ACCOUNT_HOME;
  }
}

export interface Embedded {
  /** The page that holds the form, if it is not the form's own. The shopper stays there. */
  embeddedIn?: string;
}

/** The address of another sign-in page, with the same place to return to afterwards. */
export function withReturnPath(path: string, wanted: string | null): string {
  return wanted ? `${path}?return_to=${encodeURIComponent(wanted)}` : path;
}
