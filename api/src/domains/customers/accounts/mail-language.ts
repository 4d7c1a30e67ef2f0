import type { Locale } from '@afiya/contracts/i18n/locale';
import type { Core } from '../../../core/core';
import type { Translator } from '../../../core/language/translator';
import type { CustomerRow } from './account-tables';

/** An account's e-mail is in Arabic if the call that causes it is, or if the customer has chosen it. */
export function mailTranslator(
  { languages }: Core,
  { language }: Pick<CustomerRow, 'language'>,
  ofCall: Locale,
): Translator {
  return languages.of(ofCall === 'en' ? language : ofCall);
}
