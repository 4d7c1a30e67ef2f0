import { and, eq, ne, sql, type SQL } from 'drizzle-orm';
import type { Webhook } from '@afiya/contracts/integrations/webhooks';
import type { Db } from '../../../core/database/database';
import { notFound } from '../../../core/http/refusal';
import { isPending } from './webhook-outbox';
import { deliveries, webhooks } from './webhook-tables';

const countOf = (condition: SQL) => sql`count(*) filter (where ${condition})`.mapWith(Number);

export async function readWebhooks(db: Db, where?: SQL): Promise<Webhook[]> {
  const { id, url, events, paused, createdAt } = webhooks;
  const rows = await db
    .select({
      id,
      url,
      events,
      paused,
      createdAt,
      pending: countOf(isPending),
      retrying: countOf(sql`${isPending} and ${deliveries.failure} is not null`),
      failed: countOf(eq(deliveries.state, 'failed')),
    })
    .from(webhooks)
    .leftJoin(deliveries, and(eq(deliveries.webhookId, id), ne(deliveries.state, 'delivered')))
    .where(where)
    .groupBy(id)
    .orderBy(id);
  return rows.map(({ createdAt: at, ...row }) => ({ ...row, created_at: at.toISOString() }));
}

export async function readWebhook(db: Db, id: number): Promise<Webhook> {
  const [webhook] = await readWebhooks(db, eq(webhooks.id, id));
  if (!webhook) throw notFound(`There is no webhook ${id}`);
  return webhook;
}

/** For the action log. It leaves out the path, which some receivers use as a secret. */
export function webhookName({ id, url }: Pick<Webhook, 'id' | 'url'>): string {
  return `webhook ${id} (${new URL(url).host})`;
}
