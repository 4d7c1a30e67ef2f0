import { isolate } from '@afiya/contracts/i18n/format-message';
import { localePath } from '@afiya/contracts/i18n/locale';
import { locale } from '@afiya/contracts/i18n/translate';

/** For a plain `href` or a form's `action`. The router's links and redirects need none of this. */
export const localPath = (path: string): string => localePath(locale, path);

/** What one step towards the end of a line is, in pixels to the right. */
export const inlineSign = locale === 'ar' ? -1 : 1;

/** Joins the parts of a list or an address with this language's comma. */
export const joinParts = (
  parts: readonly (string | false | null | undefined)[],
  separator = locale === 'ar' ? '، ' : ', ',
): string => parts.flatMap((part) => (part ? isolate(locale, part) : [])).join(separator);
