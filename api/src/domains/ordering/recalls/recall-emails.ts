import type { previewRecallEmails } from '@afiya/contracts/backoffice/recalls';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import type { Translator } from '../../../core/language/translator';
import { groupBy, markNoticeSent, type Batch } from '../../catalog';
import { readOrdersOfBatch } from '../batches/batch-orders';
import { isInShop } from '../orders/line-units';
import type { OrderEmail, OrderMailer } from '../orders/order-mailer';
import { changeOrder, saveOrder, withActivity } from '../orders/order-store';
import type { OrderLine, OrderRow } from '../orders/order-tables';
import { caseOf, lineWith, settlementOf, withCase } from './recall-cases';
import { recallWording } from './recall-wording';

type Words = Parameters<typeof recallWording>[2];

const isDue = (order: OrderRow, batch: Batch): boolean =>
  !isInShop(order) &&
  order.email !== '' &&
  lineWith(order, batch) !== undefined &&
  !caseOf(order, batch.id)?.emailedAt;

const readDue = async (db: Db, batch: Batch): Promise<OrderRow[]> =>
  (await readOrdersOfBatch(db, batch.id)).filter((order) => isDue(order, batch));

function write(
  t: Translator,
  order: OrderRow,
  batch: Batch,
  words: Words,
  isTaken = false,
): OrderEmail {
  const line = lineWith(order, batch)?.line as OrderLine;
  const { title, paragraphs } = recallWording(t, { batch, line }, words, { isTaken });
  return {
    subject: t('{news}: order {reference}', { news: title, reference: order.reference }),
    heading: title,
    opening: paragraphs,
    blocks: [],
  };
}

/** One sample for each language. */
export async function previewEmails(
  { db, languages }: Core,
  batch: Batch,
  words: Words,
): Promise<EndpointAnswer<typeof previewRecallEmails>['data']> {
  const due = groupBy(await readDue(db, batch), ({ language }) => languages.of(language).locale);
  return [...due].map(([language, orders]) => {
    const email = write(languages.of(language), orders[0] as OrderRow, batch, words);
    const paragraphs = [email.opening].flat();
    return { language, orders: orders.length, subject: email.subject, paragraphs };
  });
}

/** Writes to at most so many of the orders that have not had the batch's notice. Any process may, at any time. */
export async function sendEmails(
  core: Core,
  mailer: OrderMailer,
  batch: Batch,
  goesOn: (sent: number) => boolean,
): Promise<{ sent: number; waiting: number }> {
  const { db, clock } = core;
  const { recallNotice: notice, id: batchId } = batch;
  if (!notice) return { sent: 0, waiting: 0 };
  const due = await readDue(db, batch);
  let sent = 0;
  for (const [at, stale] of due.entries()) {
    if (!goesOn(sent)) return { sent, waiting: due.length - at };
    await changeOrder(db, stale, async (tx, order) => {
      const line = lineWith(order, batch)?.line;
      if (!line || !isDue(order, batch)) return order;
      // Whoever has been refunded may still have the goods, and is warned all the same.
      const isTaken = settlementOf(order, line, batchId) !== 'open';
      await mailer.send(tx, order, (t) => write(t, order, batch, notice, isTaken));
      sent += 1;
      const now = clock.now();
      const title = `Told of the recall of batch ${batch.code}`;
      return saveOrder(tx, order, {
        ...withCase(order, { batchId, emailedAt: now.toISOString() }),
        ...withActivity(order, now, { kind: 'batch', by: notice.by, title }),
      });
    });
  }
  await markNoticeSent(db, core, batchId);
  return { sent, waiting: 0 };
}
