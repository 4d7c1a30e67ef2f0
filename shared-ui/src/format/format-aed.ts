import { t } from '@afiya/contracts/i18n/translate';

/**
 * "1,234.50". Made by hand, because Intl differs between a server's locale data and a browser's, and
 * any difference is a hydration error.
 */
export function formatAmount(dirhams: number): string {
  return (Math.round(Math.abs(dirhams) * 100) / 100).toFixed(2).replace(/\B(?=(\d{3})+\.)/g, ',');
}

/** "AED 1,234.50", or "1,234.50 د.إ". */
export function formatAed(dirhams: number): string {
  const amount = formatAmount(dirhams);
  return dirhams < 0 && amount !== '0.00'
    ? t('−AED {amount}', { amount })
    : t('AED {amount}', { amount });
}
