import { formatMessage, type Messages, type MessageValues, type Tokens } from './format-message';
import type { Locale } from './locale';

/** A remote's build supplies it. The shell runs one copy of a remote for each language. */
declare const AFIYA_CATALOG: { locale: Locale; messages: Messages } | undefined;

const catalog = typeof AFIYA_CATALOG === 'object' ? AFIYA_CATALOG : undefined;

/** The language that this remote is shown in. It is English if the remote has no other. */
export const locale: Locale = catalog?.locale ?? 'en';

/**
 * An ICU message in that language. The message must be a literal, so that the build finds it. The
 * build also adds the last argument.
 */
/*#__NO_SIDE_EFFECTS__*/
export function t(message: string, values?: MessageValues, english?: Tokens): string {
  return formatMessage(locale, catalog?.messages ?? {}, message, values, english);
}
