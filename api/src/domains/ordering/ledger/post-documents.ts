import { and, inArray, not, type SQL } from 'drizzle-orm';
import { setTimeout as pause } from 'node:timers/promises';
import type { Db } from '../../../core/database/database';
import { insertRows } from '../../catalog';
import { taxDocuments, type TaxDocument } from '../invoices/invoice-tables';
import { orders, refunds, type OrderRow } from '../orders/order-tables';
import { entryOf } from './entry-of';
import { ledgerEntries, ledgerLines } from './ledger-tables';
import { readTraits } from './order-traits';

// Documents reach the ledger some time after they are issued, so that no checkout waits for it.

/** Few enough that shoppers on the embedded database do not notice. */
const BATCH = 100;
const PAUSE_MS = 5;

const isUnposted = not(taxDocuments.isPosted);

/** In the order of issue. A second caller waits for the first, and then finds them gone. */
const lockUnposted = (tx: Db, which?: SQL) =>
  tx
    .select()
    .from(taxDocuments)
    .where(and(isUnposted, which))
    .orderBy(taxDocuments.id)
    .for('no key update');

async function post(tx: Db, documents: TaxDocument[], rows: OrderRow[]): Promise<void> {
  const references = rows.map(({ reference }) => reference);
  const traitsOf = await readTraits(tx, rows);
  const refunded = await tx
    .select()
    .from(refunds)
    .where(
      inArray(
        refunds.orderId,
        rows.map(({ id }) => id),
      ),
    )
    .orderBy(refunds.id);
  const entries = await tx
    .select()
    .from(ledgerEntries)
    .where(inArray(ledgerEntries.orderReference, references));
  const lines = await tx
    .select()
    .from(ledgerLines)
    .where(inArray(ledgerLines.orderReference, references))
    .orderBy(ledgerLines.document, ledgerLines.position);
  const [oldEntries, oldLines] = [entries.length, lines.length];

  for (const document of documents) {
    const isOwn = ({ orderReference }: { orderReference: string }) =>
      orderReference === document.orderReference;
    const order = rows.find(({ reference }) => reference === document.orderReference);
    if (!order) throw new Error(`${document.number} has no order`);
    const made = entryOf(document, {
      order,
      traits: traitsOf(order),
      earlier: { entries: entries.filter(isOwn), lines: lines.filter(isOwn) },
      refund: refunded.find(({ creditNote }) => creditNote === document.number),
    });
    entries.push(made.entry);
    lines.push(...made.lines);
  }
  await insertRows(tx, ledgerEntries, entries.slice(oldEntries));
  await insertRows(tx, ledgerLines, lines.slice(oldLines));
  await tx
    .update(taxDocuments)
    .set({ isPosted: true })
    .where(
      inArray(
        taxDocuments.id,
        documents.map(({ id }) => id),
      ),
    );
}

/** For a change that would lose what the ledger needs. The transaction has locked the orders. */
export async function postDocumentsOf(tx: Db, rows: OrderRow[]): Promise<void> {
  const references = rows.map(({ reference }) => reference);
  const documents = await lockUnposted(tx, inArray(taxDocuments.orderReference, references));
  if (documents.length > 0) await post(tx, documents, rows);
}

async function postBatch(tx: Db): Promise<number> {
  const documents = await lockUnposted(tx).limit(BATCH);
  const references = documents.map(({ orderReference }) => orderReference);
  if (documents.length > 0)
    await post(
      tx,
      documents,
      await tx.select().from(orders).where(inArray(orders.reference, references)),
    );
  return documents.length;
}

/** Brings the ledger up to date. If it is stopped first, it answers with how many documents still wait. */
export async function postDocuments(db: Db, stop: AbortSignal): Promise<number> {
  while ((await db.transaction(postBatch)) === BATCH) {
    if (stop.aborted) return db.$count(taxDocuments, isUnposted);
    await pause(PAUSE_MS);
  }
  return 0;
}
