// Each webhook has one queue for each topic. Any process may take from any queue.
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { and, eq, inArray, lte, sql } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import { later } from '../../../core/dubai-time';
import { retryDelay } from './retry-schedule';
import { DEADLINE_MS, type TryOutcome } from './send-delivery';
import { isPending, TOPICS } from './webhook-outbox';
import { deliveries, webhooks, type DeliveryRow, type WebhookRow } from './webhook-tables';

/** A delivery whose process has died is due again after this long. */
const LEASE_MS = 4 * DEADLINE_MS;
const GONE = 410;

type Parts = Pick<Core, 'db' | 'clock'>;

export type Queue = Pick<DeliveryRow, 'webhookId' | 'topic'>;

/**
 * The queues that hold something, each with the time of its next delivery in milliseconds. It reads
 * one index entry a queue, however long the backlog is.
 */
export async function readQueues({ db }: Parts): Promise<(Queue & { dueAt: number })[]> {
  const { rows } = await db.execute<Queue & { dueAt: number }>(sql`
    select ${webhooks.id} as "webhookId", topics.topic, next.due_at as "dueAt"
    from ${webhooks}, unnest(${`{${TOPICS.join()}}`}::text::text[]) as topics (topic), lateral (
      select (extract(epoch from ${deliveries.dueAt}) * 1000)::float8 as due_at from ${deliveries}
      where ${deliveries.webhookId} = ${webhooks.id} and ${deliveries.topic} = topics.topic and ${isPending}
      order by ${deliveries.dueAt} limit 1
    ) as next
    where not ${webhooks.paused}`);
  return rows;
}

export async function claimNext(
  { db, clock }: Parts,
  { webhookId, topic }: Queue,
): Promise<{ webhook: WebhookRow; delivery: DeliveryRow } | null> {
  const [webhook] = await db.select().from(webhooks).where(eq(webhooks.id, webhookId));
  if (!webhook || webhook.paused) return null;
  const now = clock.now();
  const next = db
    .select({ id: deliveries.id })
    .from(deliveries)
    .where(
      and(
        eq(deliveries.webhookId, webhookId),
        eq(deliveries.topic, topic),
        isPending,
        lte(deliveries.dueAt, now),
      ),
    )
    .orderBy(deliveries.dueAt, deliveries.id)
    .limit(1)
    .for('update', { skipLocked: true });
  const [delivery] = await db
    .update(deliveries)
    .set({ dueAt: later(now, LEASE_MS) })
    .where(eq(deliveries.id, sql`(${next})`))
    .returning();
  return delivery ? { webhook, delivery } : null;
}

export async function recordTry(
  { db, clock }: Parts,
  delivery: DeliveryRow,
  outcome: TryOutcome,
): Promise<void> {
  const now = clock.now();
  const failures = outcome.failure ? delivery.failures + 1 : 0;
  const delay = retryDelay(failures);
  const afterFailure = delay ? 'pending' : 'failed';
  await db
    .update(deliveries)
    .set({
      ...outcome,
      state: outcome.failure ? afterFailure : 'delivered',
      dueAt: later(now, delay ?? 0),
      tries: sql`${deliveries.tries} + 1`,
      failures,
      lastTriedAt: now,
    })
    .where(eq(deliveries.id, delivery.id));
  // That is how Standard Webhooks lets a receiver ask for no more.
  if (outcome.responseStatus === GONE)
    await db.update(webhooks).set({ paused: true }).where(eq(webhooks.id, delivery.webhookId));
}

/** For a try that the shop's own stopping cut short. */
export async function releaseClaim({ db, clock }: Parts, { id }: DeliveryRow): Promise<void> {
  await db.update(deliveries).set({ dueAt: clock.now() }).where(eq(deliveries.id, id));
}

/** Deletes a batch at a time, so that the embedded database serves shoppers in between. */
export async function deleteDeliveriesBefore({ db }: Parts, instant: Date): Promise<void> {
  const some = db
    .select({ id: deliveries.id })
    .from(deliveries)
    .where(lte(deliveries.createdAt, instant))
    .limit(2000);
  const deleteSome = () =>
    db.delete(deliveries).where(inArray(deliveries.id, some)).returning({ id: deliveries.id });
  while ((await deleteSome()).length > 0) await yieldToRequests();
}
