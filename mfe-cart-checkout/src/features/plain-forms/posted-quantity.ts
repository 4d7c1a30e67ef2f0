import { MAX_QUANTITY } from '@afiya/contracts/cart-checkout/vocabulary';
import { latinDigits, t } from '@afiya/shared-ui';

export const quantityHelp = (least: number): string =>
  t('Enter a quantity from {least} to {most}', { least, most: MAX_QUANTITY });

/** A whole number in any keyboard's digits, or nothing. "1.5" and "-2" are not taken for 15 and 2. */
export function postedQuantity(text: string, least: number): number | undefined {
  const quantity = /^\s*[\d٠-٩۰-۹]+\s*$/.test(text) ? Number(latinDigits(text)) : NaN;
  return quantity >= least && quantity <= MAX_QUANTITY ? quantity : undefined;
}
