import { and, desc, eq, isNotNull } from 'drizzle-orm';
import {
  listDeliveries,
  pingWebhook,
  resendDelivery,
  resendFailedDeliveries,
  type WebhookDelivery,
} from '@afiya/contracts/integrations/webhooks';
import type { Core } from '../../../core/core';
import { pageOf } from '../../../core/database/list-queries';
import { notFound } from '../../../core/http/refusal';
import { readWebhook, webhookName } from './read-webhooks';
import { queueDeliveries, requeueDeliveries } from './webhook-outbox';
import { deliveries, type DeliveryRow } from './webhook-tables';

function viewDelivery(row: DeliveryRow): WebhookDelivery {
  return {
    id: row.id,
    message_id: row.messageId,
    type: row.type,
    body: row.body,
    state: row.state,
    created_at: row.createdAt.toISOString(),
    tries: row.tries,
    last_tried_at: row.lastTriedAt?.toISOString() ?? null,
    next_try_at: row.state === 'pending' ? row.dueAt.toISOString() : null,
    response_status: row.responseStatus,
    failure: row.failure,
  };
}

export function serveDeliveries(core: Core): void {
  const { routes, db } = core;

  routes.serve(listDeliveries, async ({ params, query }) => {
    const { id } = await readWebhook(db, params.id);
    const where = and(
      eq(deliveries.webhookId, id),
      query.state && eq(deliveries.state, query.state),
    );
    const { rows, meta } = await pageOf(
      db.select().from(deliveries).where(where).orderBy(desc(deliveries.id)),
      await db.$count(deliveries, where),
      query,
    );
    return { data: rows.map(viewDelivery), meta };
  });

  routes.serveInTransaction(pingWebhook, async ({ tx, params, logAs }) => {
    const webhook = await readWebhook(tx, params.id);
    await queueDeliveries(tx, core, [webhook.id], { type: 'ping', events: [{}] });
    logAs(`Sent a ping to ${webhookName(webhook)}`);
    return {};
  });

  routes.serveInTransaction(resendDelivery, async ({ tx, params, logAs }) => {
    const webhook = await readWebhook(tx, params.id);
    const thisOne = eq(deliveries.id, params.delivery);
    if ((await requeueDeliveries(tx, core, webhook.id, thisOne)) === 0)
      throw notFound(`Webhook ${webhook.id} has no delivery ${params.delivery}`);
    const row = (await tx.select().from(deliveries).where(thisOne))[0] as DeliveryRow;
    logAs(`Resent delivery ${row.id}, ${row.type}, to ${webhookName(webhook)}`);
    return { data: viewDelivery(row) };
  });

  routes.serveInTransaction(resendFailedDeliveries, async ({ tx, params, logAs }) => {
    const webhook = await readWebhook(tx, params.id);
    const resent = await requeueDeliveries(tx, core, webhook.id, isNotNull(deliveries.failure));
    logAs(`Resent the failed deliveries of ${webhookName(webhook)}: ${resent}`);
    return { data: { resent } };
  });
}
