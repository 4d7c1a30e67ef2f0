import { formatMessage, type Messages, type Translate } from './format-message';
import type { Locale } from './locale';

/** What importing a PO file gives. English has only the messages with a plural or a select. */
export type Catalog = Readonly<Partial<Record<Locale, Messages>>>;

/** For a program that serves every language at once. A remote imports `t` instead. */
export function translatorFor(locale: Locale, ...catalogs: Catalog[]): Translate {
  const [own, english] = [locale, 'en' as const].map(
    (each) => Object.assign({}, ...catalogs.map((catalog) => catalog[each])) as Messages,
  ) as [Messages, Messages];
  return (message, values) =>
    formatMessage(
      locale,
      own,
      message,
      values,
      Object.hasOwn(english, message) ? english[message] : undefined,
    );
}
