import { normalisePhone } from '@afiya/contracts/cart-checkout/phone';
import { and, eq, inArray, or, sql, type Column, type SQL } from 'drizzle-orm';
import { contains, everyWord } from '../../../core/database/list-queries';
import { withLatinDigits } from '../../../core/digits';
import { orderOfDocument } from '../invoices/invoices';
import { normaliseReference } from './order-reference';
import { orders, searchedText } from './order-tables';

const SUBSCRIBER_DIGITS = 7;

/**
 * Looks up only a rare part of the text in the index. Most orders share a mail domain or a dialling
 * code, and looking those up would read most of the index.
 */
function containsBy(rarePart: string, column: Column | SQL, text: string): SQL | undefined {
  return and(contains(column, rarePart), contains(sql`(${column} || '')`, text));
}

const mailboxIn = (word: string): string => /^[^@]{3,}@/.exec(word)?.[0] ?? word;

/** Orders by any part of a number, a phone, an e-mail address or a name, or by an invoice's or a parcel's number, as people type them. */
export function matching(typed: string | undefined): SQL | undefined {
  if (!typed) return undefined;
  const search = withLatinDigits(typed);
  const ofDocument = orderOfDocument(search);
  const phone = normalisePhone(search);
  // Phones are stored as +971…, without the 0 that people dial.
  const digits = /^[\d\s()+-]+$/.test(search) ? search.replace(/\D/g, '').replace(/^0+/, '') : '';
  return or(
    eq(orders.reference, normaliseReference(search)),
    // Every alternative needs an index, or all orders are read. `in` would have none.
    ofDocument && eq(orders.reference, ofDocument),
    inArray(orders.formerNumber, [search, search.toUpperCase(), `#${search.toUpperCase()}`]),
    sql`(${orders.trackingNumber} <> '' and ${orders.trackingNumber} in (${search}, ${search.toUpperCase()}))`,
    ...[phone ?? '', digits]
      .filter((part) => part.length >= 3)
      .map((part) => containsBy(part.slice(-SUBSCRIBER_DIGITS), orders.phoneNumber, part)),
    everyWord(typed, (word) => [containsBy(mailboxIn(word), searchedText(orders), word)]),
  );
}
