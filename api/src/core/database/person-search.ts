import { and, or, sql, type Column, type SQL } from 'drizzle-orm';
import { normalisePhone } from '@afiya/contracts/cart-checkout/phone';
import { withLatinDigits } from '../digits';
import { contains, everyWord } from './list-queries';

const SUBSCRIBER_DIGITS = 7;

interface Places {
  /** The names and the e-mail address. */
  text: SQL;
  /** What the trigram index is on, if that holds more than `text`. */
  indexedText?: SQL;
  phone: Column;
}

/**
 * Looks up only a rare part of the text in the index. Most people share a mail domain or a dialling
 * code, and looking those up would read most of the index.
 */
function containsBy(indexed: Column | SQL, rarePart: string, column: Column | SQL, text: string) {
  return and(contains(indexed, rarePart), contains(sql`(${column} || '')`, text));
}

const mailboxIn = (word: string): string => /^[^@]{3,}@/.exec(word)?.[0] ?? word;

/** By any part of a name, an e-mail address or a phone, as people type them. */
export function matchingPerson(
  typed: string,
  { text, indexedText = text, phone }: Places,
): SQL | undefined {
  const search = withLatinDigits(typed);
  // Phones are stored as +971…, without the 0 that people dial.
  const digits = /^[\d\s()+-]+$/.test(search) ? search.replace(/\D/g, '').replace(/^0+/, '') : '';
  const byPhone = [normalisePhone(search) ?? '', digits]
    .filter((part) => part.length >= 3)
    .map((part) => containsBy(phone, part.slice(-SUBSCRIBER_DIGITS), phone, part));
  // The groups of a spaced number are not words, to be found apart in an e-mail address.
  const words = byPhone.length > 0 ? search.replace(/\s/g, '') : typed;
  return or(
    ...byPhone,
    everyWord(words, (word) => [containsBy(indexedText, mailboxIn(word), text, word)]),
  );
}
