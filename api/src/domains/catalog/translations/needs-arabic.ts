import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';

/** A bare number, or a text that the merchant wrote in Arabic to begin with, needs none. */
export const needsArabic = (english: string, arabic: string): boolean =>
  arabic === '' && /[a-z]/i.test(english.replace(/<[^>]*>|&\w+;/g, ''));

/** The same, for a query. */
export const columnNeedsArabic = (english: SQLWrapper, arabic: SQLWrapper): SQL<boolean> =>
  sql`(${arabic} = '' and ${english} ~ '(^|>)(&[a-z]+;|[^<&a-zA-Z]|&[^a-z])*[a-zA-Z]')`;
