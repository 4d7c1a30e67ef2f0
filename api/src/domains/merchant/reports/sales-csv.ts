import { and, eq, gt, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { dubaiDay } from '../../../core/dubai-time';
import { issuedDocuments, orderSummaries, titleOf } from '../../ordering';
import { describePayment } from '../../payments';
import { amountCell, BYTE_ORDER_MARK, textCell } from './csv-cells';
import { issuedIn, signed, type Period } from './report-period';

const HEADER =
  'Date,Document,Type,Order,Customer,Emirate,Payment,Code,Reason,Net (AED),VAT (AED),Total (AED),Standard-rated net (AED),Zero-rated (AED)';
const BATCH = 1000;

function batchAfter(db: Db, period: Period, id: number) {
  const { content } = issuedDocuments;
  return db
    .select({
      id: issuedDocuments.id,
      issuedAt: issuedDocuments.issuedAt,
      number: issuedDocuments.number,
      kind: issuedDocuments.kind,
      reference: issuedDocuments.orderReference,
      buyer: sql<string>`${content} -> 'buyer' ->> 'name'`,
      taxNumber: sql<string>`${content} -> 'seller' ->> 'taxNumber'`,
      reason: sql<string | null>`${content} -> 'credit' ->> 'reason'`,
      // The document's own copy, which outlasts the order's. Its last two lines are emirate and country.
      emirate: sql<string>`split_part(${content} -> 'buyer' ->> 'address', chr(10), -2)`,
      provider: orderSummaries.provider,
      code: orderSummaries.couponCode,
      total: signed('total', 'amount'),
      vat: signed('vat', 'vat'),
      zeroRated: signed('zeroRatedTotal', 'zeroRatedTotal'),
    })
    .from(issuedDocuments)
    .leftJoin(orderSummaries, eq(orderSummaries.reference, issuedDocuments.orderReference))
    .where(and(issuedIn(period), gt(issuedDocuments.id, id)))
    .orderBy(issuedDocuments.id)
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
    describePayment(row.provider ?? 0)?.label,
    row.code,
    row.reason,
  ].map((text) => textCell(text ?? ''));
  const net = row.total - row.vat;
  const amounts = [net, row.vat, row.total, net - row.zeroRated, row.zeroRated].map(amountCell);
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
