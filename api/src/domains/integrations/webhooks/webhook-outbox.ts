import { and, eq, sql, type SQL } from 'drizzle-orm';
import { EVENT_TYPES, type WebhookEvent } from '@afiya/contracts/integrations/webhook-events';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { prepared } from '../../../core/database/prepared-statement';
import type { Publish } from '../../../core/event-publisher';
import { randomToken } from '../../../core/secrets';
import { insertRows } from '../../catalog';
import { deliveries, webhooks } from './webhook-tables';

/** Announced whenever there may be something new to send. */
export const DELIVERIES_DUE = 'webhook-deliveries';

const topicOf = (type: string): string => type.split('.')[0] ?? type;

export const TOPICS = [...new Set([...Object.keys(EVENT_TYPES), 'ping'].map(topicOf))];

export const isPending = sql`${deliveries.state} = 'pending'`;

type Parts = Pick<Core, 'changes' | 'clock'>;

/** Queues a delivery of each event to each webhook. */
export async function queueDeliveries(
  tx: Db,
  { changes, clock }: Parts,
  webhookIds: number[],
  { type, events }: { type: WebhookEvent['type']; events: object[] },
): Promise<void> {
  const now = clock.now();
  const rows = events.flatMap((data) => {
    const message = {
      messageId: `msg_${randomToken()}`,
      body: JSON.stringify({ type, timestamp: now, data }),
      type,
      topic: topicOf(type),
    };
    return webhookIds.map((webhookId) => ({ ...message, webhookId, dueAt: now, createdAt: now }));
  });
  await insertRows(tx, deliveries, rows);
  await changes.announce(tx, DELIVERIES_DUE);
}

const selectSubscribed = prepared((db) =>
  db
    .select({ id: webhooks.id })
    .from(webhooks)
    .where(sql`${sql.placeholder('type')} = any(${webhooks.events})`)
    // Otherwise deleting one at this moment would fail the caller's checkout on the foreign key.
    .for('key share')
    .prepare('subscribed-webhooks'),
);

export function createRecorder(parts: Parts): Publish {
  return async (tx, type, describe) => {
    const subscribed = await selectSubscribed(tx).execute({ type });
    if (subscribed.length === 0) return;
    const ids = subscribed.map(({ id }) => id);
    await queueDeliveries(tx, parts, ids, { type, events: await describe() });
  };
}

/** Makes some of a webhook's deliveries due now, with all their tries. Answers with how many. */
export async function requeueDeliveries(
  tx: Db,
  { changes, clock }: Parts,
  webhookId: number,
  which: SQL,
): Promise<number> {
  const rows = await tx
    .update(deliveries)
    .set({ state: 'pending', dueAt: clock.now(), failures: 0 })
    .where(and(eq(deliveries.webhookId, webhookId), which))
    .returning({ id: deliveries.id });
  await changes.announce(tx, DELIVERIES_DUE);
  return rows.length;
}
