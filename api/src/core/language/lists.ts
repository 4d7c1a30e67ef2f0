import type { Locale } from '@afiya/contracts/i18n/locale';

/** `Dubai, Sharjah and Ajman` */
export function formatList(items: string[], locale: Locale): string {
  if (locale === 'ar') return items.join(' و');
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(' and ');
}
