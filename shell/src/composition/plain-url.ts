import { splitLocale, type Locale } from '@afiya/contracts/i18n/locale';

/** An address without its language's prefix, as remotes see it. */
export function plainUrl(address: string | URL, locale: Locale): URL {
  const url = new URL(address);
  if (locale !== 'en') url.pathname = splitLocale(url.pathname)[1];
  return url;
}
