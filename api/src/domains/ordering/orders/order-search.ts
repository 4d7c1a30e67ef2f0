import { eq, or, type SQL } from 'drizzle-orm';
import { normalisePhone } from '@afiya/contracts/cart-checkout/phone';
import { contains, everyWord } from '../../../core/database/list-queries';
import { withLatinDigits } from '../../../core/digits';
import { orderOfDocument } from '../invoices/invoices';
import { normaliseReference } from './order-reference';
import { orders, searchedText } from './order-tables';

/** Orders by any part of a number, a phone, an e-mail address or a name, or by an invoice's number, as people type them. */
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
    phone ? contains(orders.phoneNumber, phone) : undefined,
    digits.length >= 3 ? contains(orders.phoneNumber, digits) : undefined,
    everyWord(typed, (word) => [contains(searchedText(orders), word)]),
  );
}
