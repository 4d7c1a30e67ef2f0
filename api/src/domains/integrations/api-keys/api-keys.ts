import {
  createApiKey,
  listApiKeys,
  revokeApiKey,
  type ApiKey,
} from '@afiya/contracts/integrations/api-keys';
import { eq } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import { later, MINUTE } from '../../../core/dubai-time';
import { actorName } from '../../../core/http/access';
import { notFound, Refusal } from '../../../core/http/refusal';
import { randomToken, sha256 } from '../../../core/secrets';
import { apiKeys } from './api-key-tables';

/** Lets a secret scanner spot one, and spares every other token a look-up here. */
const PREFIX = 'afiya_key_';

function viewKey(row: typeof apiKeys.$inferSelect): ApiKey {
  return {
    name: row.name,
    scopes: row.scopes,
    ending: row.ending,
    created_at: row.createdAt.toISOString(),
    created_by: row.createdBy,
    last_used_at: row.lastUsedAt?.toISOString() ?? null,
  };
}

export function serveApiKeys({ routes, db, clock }: Core): void {
  routes.identifyWith(async (token) => {
    if (!token.startsWith(PREFIX)) return null;
    const [row] = await db
      .select()
      .from(apiKeys)
      .where(eq(apiKeys.keyHash, sha256(token)));
    if (!row) return null;
    const now = clock.now();
    // A busy key would otherwise make a write of every read.
    if (!row.lastUsedAt || row.lastUsedAt <= later(now, -MINUTE))
      await db.update(apiKeys).set({ lastUsedAt: now }).where(eq(apiKeys.id, row.id));
    return { kind: 'key', id: row.id, name: row.name, scopes: row.scopes };
  });

  routes.serveInTransaction(createApiKey, async ({ tx, body, identity, logAs }) => {
    const key = PREFIX + randomToken();
    const [row] = await tx
      .insert(apiKeys)
      .values({
        ...body,
        keyHash: sha256(key),
        ending: key.slice(-4),
        createdBy: actorName(identity),
        createdAt: clock.now(),
      })
      .onConflictDoNothing()
      .returning();
    const message = `There is already an API key named ${body.name}`;
    if (!row) throw new Refusal(409, 'name_taken', message, { name: [message] });
    logAs(`Created the API key ${row.name}, for ${row.scopes.join(', ')}`);
    return { data: { ...viewKey(row), key } };
  });

  routes.serve(listApiKeys, async () => ({
    data: (await db.select().from(apiKeys).orderBy(apiKeys.name)).map(viewKey),
  }));

  routes.serve(revokeApiKey, async ({ params: { name }, logAs }) => {
    const [row] = await db.delete(apiKeys).where(eq(apiKeys.name, name)).returning();
    if (!row) throw notFound(`There is no API key named ${name}`);
    logAs(`Revoked the API key ${name}`);
    return { data: viewKey(row) };
  });
}
