// A script of its own, which only a shopper who switches languages, or may want to, ever fetches.
import type { updateCustomer } from '@afiya/contracts/account/customer';
import { localePath, splitLocale, type Locale } from '@afiya/contracts/i18n/locale';
import { sessionSlice } from '@afiya/contracts/shell/session';
import type { Host } from '@afiya/platform';
import { withStorage } from '@afiya/shared-ui';
import { withTimeout } from '../composition/with-timeout';
import { CHOICE_KEY, OFFERED_KEY, TYPED_KEY } from './storage-keys';
import { readTyped, retype, type TypedValues } from './typed-values';

const SAVE_PATH: (typeof updateCustomer)['path'] = '/api/authentication/customer-update';
const SAVE_WAIT_MS = 1500;
/** A choice that was put back may bring further fields, as another address does. */
const SECOND_ROUND_MS = 250;

/** Each is in the language that it offers. */
const OFFERS = {
  en: { message: 'This shop is also in English', label: 'Switch to English' },
  ar: { message: 'هذا المتجر متاح بالعربية أيضًا', label: 'التبديل إلى العربية' },
};

/** Opens this page in another language, with what was typed, and remembers the choice. */
export async function switchTo({ store }: Host, locale: Locale): Promise<void> {
  withStorage(() => {
    localStorage.setItem(CHOICE_KEY, locale);
    sessionStorage.setItem(OFFERED_KEY, '1');
    sessionStorage.setItem(TYPED_KEY, JSON.stringify(readTyped()));
  });
  if (store.read(sessionSlice).customer) {
    const saving = fetch(SAVE_PATH, {
      method: 'PUT',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ language: locale }),
      keepalive: true,
    });
    await withTimeout(SAVE_WAIT_MS, saving).catch(() => undefined);
  }
  const { pathname, search, hash } = location;
  location.assign(localePath(locale, splitLocale(pathname)[1]) + search + hash);
}

/** Puts back what was typed before a switch. Otherwise offers the other language, once for each tab. */
export function arrive(host: Host, other: Locale): void {
  const typed = withStorage(
    () => JSON.parse(sessionStorage.getItem(TYPED_KEY) ?? '') as TypedValues,
  );
  withStorage(() => {
    sessionStorage.removeItem(TYPED_KEY);
    sessionStorage.setItem(OFFERED_KEY, '1');
  });
  if (typed) {
    const known = readTyped();
    retype(typed);
    const later = Object.entries(typed).filter(([key]) => !(key in known));
    setTimeout(retype, SECOND_ROUND_MS, Object.fromEntries(later));
    return;
  }
  const { message, label } = OFFERS[other];
  host.toast.show({
    message,
    lang: other,
    action: { label, run: () => void switchTo(host, other) },
  });
}
