import { eq } from 'drizzle-orm';
import {
  createWebhook,
  deleteWebhook,
  getWebhook,
  listWebhooks,
  updateWebhook,
} from '@afiya/contracts/integrations/webhooks';
import type { Core } from '../../../core/core';
import type { Identity } from '../../../core/http/access';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { readWebhook, readWebhooks, webhookName } from './read-webhooks';
import { isKnownToBePrivate } from './receiver-address';
import { newSecret } from './send-delivery';
import { DELIVERIES_DUE } from './webhook-outbox';
import { webhooks, type WebhookRow } from './webhook-tables';

const MAX_WEBHOOKS = 50;

const mayNamePrivate = (identity: Identity | null): boolean => identity?.kind === 'operator';

async function checkAddress(url: string, identity: Identity | null): Promise<void> {
  if (mayNamePrivate(identity) || !(await isKnownToBePrivate(url))) return;
  const message = 'This address is private. Only the operator token may name a private address';
  throw invalidField('url', message, 'private_address');
}

export function serveWebhooks({ routes, db, clock, changes }: Core): void {
  routes.serveInTransaction(
    createWebhook,
    async ({ tx, body, identity, logAs }) => {
      if ((await tx.$count(webhooks)) >= MAX_WEBHOOKS)
        throw new Refusal(409, 'too_many_webhooks', `A shop has at most ${MAX_WEBHOOKS} webhooks`);
      const secret = newSecret();
      const [row] = await tx
        .insert(webhooks)
        .values({ ...body, secret, mayBePrivate: mayNamePrivate(identity), createdAt: clock.now() })
        .returning();
      const webhook = await readWebhook(tx, (row as WebhookRow).id);
      logAs(`Created ${webhookName(webhook)}, for ${body.events.join(', ')}`);
      return { data: { ...webhook, secret } };
    },
    { before: ({ body, identity }) => checkAddress(body.url, identity) },
  );

  routes.serve(listWebhooks, async () => ({ data: await readWebhooks(db) }));

  routes.serve(getWebhook, async ({ params }) => ({ data: await readWebhook(db, params.id) }));

  routes.serve(updateWebhook, async ({ params: { id }, body, identity, logAs }) => {
    const before = await readWebhook(db, id);
    const { url, events, paused } = body;
    const moves = url !== undefined && url !== before.url;
    if (moves) await checkAddress(url, identity);
    await db
      .update(webhooks)
      .set({ id, events, paused, ...(moves && { url, mayBePrivate: mayNamePrivate(identity) }) })
      .where(eq(webhooks.id, id));
    await changes.announce(db, DELIVERIES_DUE);
    const changed = [
      moves && `moved to ${new URL(url).host}`,
      events && `events ${events.join(', ')}`,
      paused !== undefined && (paused ? 'paused' : 'resumed'),
    ];
    logAs(`Edited ${webhookName(before)}: ${changed.filter(Boolean).join('; ') || 'no change'}`);
    return { data: await readWebhook(db, id) };
  });

  routes.serve(deleteWebhook, async ({ params: { id }, logAs }) => {
    const webhook = await readWebhook(db, id);
    await db.delete(webhooks).where(eq(webhooks.id, id));
    logAs(`Deleted ${webhookName(webhook)}`);
    return {};
  });
}
