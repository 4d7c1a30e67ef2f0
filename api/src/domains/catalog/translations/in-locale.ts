import type { Locale } from '@afiya/contracts/i18n/locale';

/** The merchant's text for a shopper. The English stands in where there is no Arabic. */
export function inLocale(locale: Locale, english: string, arabic: string | undefined): string {
  return (locale === 'ar' && arabic) || english;
}
