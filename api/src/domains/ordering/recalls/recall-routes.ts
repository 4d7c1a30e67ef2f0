import {
  listBatchOrders,
  previewRecallEmails,
  recallBatch,
  sendRecallEmails,
  settleRecall,
  type BatchOrder,
  type RecallNoticeInput,
} from '@afiya/contracts/backoffice/recalls';
import type { Core } from '../../../core/core';
import { pageMeta } from '../../../core/database/list-queries';
import { actorName } from '../../../core/http/access';
import { notFound } from '../../../core/http/refusal';
import type { ShopSettings } from '../../../core/shop-settings';
import { lockBatch, readUnsentNotices, requireBatch, requireRecalled } from '../../catalog';
import { lockOwnSale, saveOrder, withActivity } from '../orders/order-store';
import type { Orders } from '../orders/orders';
import { viewBatchOrder, withCase } from './recall-cases';
import { previewEmails, sendEmails } from './recall-emails';
import { readBatchOrders, VIEWS } from './recall-orders';

/** The rest are left to a sweep, so that the answer is quick. */
const EMAILS_AT_ONCE = 100;

const wordsOf = ({ remedy, message = '', message_ar = '' }: RecallNoticeInput) => ({
  remedy,
  message,
  messageAr: message_ar,
});

export function serveRecalls(
  core: Core,
  { orders, settings }: { orders: Orders; settings: ShopSettings },
): void {
  const { routes, db, clock } = core;
  const shop = { ...core, settings };

  const sweep = core.jobs.sweep('send-recall-emails', async (stopping) => {
    for (const batch of await readUnsentNotices(db))
      await sendEmails(core, orders.mailer, batch, () => !stopping.aborted);
  });

  routes.serveInTransaction(recallBatch, async ({ tx, params, body, identity, logAs }) => {
    const locked = await lockBatch(tx, shop, params.id, identity);
    await locked.recall(body.reason ?? '');
    const rows = await readBatchOrders(tx, locked.batch);
    const references = (hasLeft: boolean) =>
      rows.flatMap(({ has_left, reference }) => (has_left === hasLeft ? reference : []));
    logAs(`Recalled batch ${locked.batch.code}${body.reason ? `: ${body.reason}` : ''}`);
    return { data: { orders: references(true), held: references(false) } };
  });

  routes.serve(listBatchOrders, async ({ params, query }) => {
    const all = await readBatchOrders(db, await requireBatch(db, params.id));
    const sent = all.filter(({ has_left }) => has_left);
    const shown = query.view ? all.filter(VIEWS[query.view]) : all;
    const meta = pageMeta(shown.length, query);
    const start = (meta.current_page - 1) * meta.per_page;
    return {
      data: shown.slice(start, start + meta.per_page),
      meta,
      counts: {
        unsent: all.length - sent.length,
        sent: sent.length,
        emailed: sent.filter(({ emailed_at }) => emailed_at).length,
        without_email: sent.filter(({ email, emailed_at }) => !email && !emailed_at).length,
        settled: sent.filter(VIEWS.settled).length,
      },
    };
  });

  routes.serve(previewRecallEmails, async ({ params, body }) => {
    const batch = await requireBatch(db, params.id);
    requireRecalled(batch);
    return { data: await previewEmails(core, batch, batch.recallNotice ?? wordsOf(body)) };
  });

  routes.serve(sendRecallEmails, async ({ params, body, identity, logAs }) => {
    const batch = await db.transaction(async (tx) => {
      const locked = await lockBatch(tx, shop, params.id, identity);
      await locked.announceRecall(wordsOf(body));
      return locked.batch;
    });
    const data = await sendEmails(core, orders.mailer, batch, (sent) => sent < EMAILS_AT_ONCE);
    if (data.waiting > 0) sweep.runSoon();
    logAs(`E-mailed ${data.sent + data.waiting} orders about the recall of batch ${batch.code}`);
    return { data };
  });

  routes.serveInTransaction(settleRecall, async ({ tx, params, body, identity, logAs }) => {
    const batch = await requireBatch(tx, params.id);
    requireRecalled(batch);
    const before = await lockOwnSale(tx, params.reference);
    if (!viewBatchOrder(before, batch)?.has_left)
      throw notFound(`This order has not left the shop with batch ${batch.code}`);
    const now = clock.now();
    const settledAt = body.is_settled ? now.toISOString() : undefined;
    const title = `Recall of batch ${batch.code} marked as ${settledAt ? '' : 'not '}settled`;
    const order = await saveOrder(tx, before, {
      ...withCase(before, { batchId: batch.id, settledAt }),
      ...withActivity(before, now, {
        kind: 'batch',
        by: actorName(identity),
        title,
        detail: body.note ?? '',
      }),
    });
    logAs(`${title} for order ${order.reference}`);
    return { data: viewBatchOrder(order, batch) as BatchOrder };
  });
}
