/** English has the plain addresses. Each other language is under its code, as in `/ar/shop`. */
export const LOCALES = ['en', 'ar'] as const;
export type Locale = (typeof LOCALES)[number];

export const directionOf = (locale: Locale): 'ltr' | 'rtl' => (locale === 'ar' ? 'rtl' : 'ltr');

/** The languages that a shop's `languages` setting turns on. */
export function shopLocales({ languages = 'en' }: { languages?: string }): Locale[] {
  return LOCALES.filter((locale) => languages.split(',').includes(locale));
}

/** A path of the shop, which may have a query, as it is in that language. */
export function localePath(locale: Locale, path: string): string {
  return locale === 'en' ? path : `/${locale}${path.replace(/^\/(?=$|[?#])/, '')}`;
}

/** The language that a path is in, and the path without its prefix. */
export function splitLocale(path: string): [Locale, string] {
  const plain = path.replace(/^\/ar(\/|(?=$|[?#]))/, '/');
  return [plain === path ? 'en' : 'ar', plain];
}
