import type { Locale } from '@afiya/contracts/i18n/locale';

/** `1,234.50` */
export function formatFils(fils: number): string {
  return (fils / 100).toFixed(2).replace(/\B(?=(\d{3})+\.)/g, ',');
}

/** `AED 1,234.50`, or `1,234.50 د.إ` */
export function formatAed(fils: number, locale: Locale = 'en'): string {
  return locale === 'ar' ? `${formatFils(fils)} د.إ` : `AED ${formatFils(fils)}`;
}
