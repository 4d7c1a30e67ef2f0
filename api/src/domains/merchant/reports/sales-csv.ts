import { and, eq, gt, sql } from 'drizzle-orm';
import { PROVIDER_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Db } from '../../../core/database/database';
import { dubaiDay } from '../../../core/dubai-time';
import { taxDocuments, titleOf } from '../../ordering/invoices/invoices';
import { orders } from '../../ordering/orders/orders';
import { amountCell, BYTE_ORDER_MARK, textCell } from './csv-cells';
import { issuedIn, signed, type Period } from './report-period';

const HEADER =
  'Date,Document,Type,Order,Customer,Emirate,Payment,Code,Reason,Net (AED),VAT (AED),Total (AED)';
const BATCH = 1000;

function batchAfter(db: Db, period: Period, id: number) {
  const { content } = taxDocuments;
  return db
    .select({
      id: taxDocuments.id,
      issuedAt: taxDocuments.issuedAt,
      number: taxDocuments.number,
      kind: taxDocuments.kind,
      reference: taxDocuments.orderReference,
      buyer: sql<string>`${content} -> 'buyer' ->> 'name'`,
      taxNumber: sql<string>`${content} -> 'seller' ->> 'taxNumber'`,
      reason: sql<string | null>`${content} -> 'credit' ->> 'reason'`,
      // The document's own copy, which outlasts the order's. Its last two lines are emirate and country.
      emirate: sql<string>`split_part(${content} -> 'buyer' ->> 'address', chr(10), -2)`,
      provider: orders.provider,
      code: orders.couponCode,
      total: signed('total', 'amount'),
      vat: signed('vat', 'vat'),
    })
    .from(taxDocuments)
    .leftJoin(orders, eq(orders.reference, taxDocuments.orderReference))
    .where(and(issuedIn(period), gt(taxDocuments.id, id)))
    .orderBy(taxDocuments.id)
    .limit(BATCH);
}

function lineOf(row: Awaited<ReturnType<typeof batchAfter>>[0]): string {
  const texts = [
    row.number,
    titleOf(row.kind, row.taxNumber),
    row.reference,
    row.buyer,
    // VAT returns know seven emirates.
    row.emirate === 'Al Ain' ? 'Abu Dhabi' : row.emirate,
    PROVIDER_NAMES[row.provider ?? 0],
    row.code,
    row.reason,
  ].map((text) => textCell(text ?? ''));
  const amounts = [row.total - row.vat, row.vat, row.total].map(amountCell);
  return `${[dubaiDay(row.issuedAt), ...texts, ...amounts].join()}\r\n`;
}

/** A batch at a time, so that a year of orders neither fills the memory nor holds the database. */
export async function* salesCsv(db: Db, period: Period): AsyncGenerator<string> {
  yield `${BYTE_ORDER_MARK}${HEADER}\r\n`;
  for (let after: number | undefined = 0; after !== undefined;) {
    const rows = await batchAfter(db, period, after);
    yield rows.map(lineOf).join('');
    after = rows[BATCH - 1]?.id;
  }
}
