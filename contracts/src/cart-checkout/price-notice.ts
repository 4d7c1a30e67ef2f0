import type { Translate } from '../i18n/format-message';
import { t as inOwnLanguage } from '../i18n/translate';
import type { CartNotice } from './cart';

/** Names a change of shelf price. `format` writes an amount in whichever unit the two are given. */
export function priceNotice(
  name: string,
  before: number,
  now: number,
  format: (amount: number) => string,
  t: Translate = inOwnLanguage,
): CartNotice {
  const values = { name, before: format(before), now: format(now) };
  const message =
    now > before
      ? t('The price of {name} has gone up from {before} to {now}', values)
      : t('The price of {name} has gone down from {before} to {now}', values);
  return { code: 'price_changed', message };
}
