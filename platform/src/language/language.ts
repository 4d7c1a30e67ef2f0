import { formatMessage, type Translate } from '@afiya/contracts/i18n/format-message';
import type { Locale } from '@afiya/contracts/i18n/locale';

/** The language of a page, or of one remote's calls. */
export interface Language {
  readonly locale: Locale;
  /** For the shell's and the platform's own messages. */
  readonly t: Translate;
}

export const ENGLISH: Language = {
  locale: 'en',
  t: (message, values) => formatMessage('en', {}, message, values),
};
