import {
  createDeployToken,
  listDeployTokens,
  revokeDeployToken,
} from '@afiya/contracts/releases/endpoints';
import { eq } from 'drizzle-orm';
import type { Core } from '../../core/core';
import { notFound, Refusal } from '../../core/http/refusal';
import { randomToken, sha256 } from '../../core/secrets';
import { deployTokens } from './release-tables';

/** Lets a secret scanner spot one, and spares every customer's token a look-up here. */
const PREFIX = 'afiya_deploy_';

function shown({ name, remote, createdAt }: typeof deployTokens.$inferSelect) {
  return { name, remote, created_at: createdAt.toISOString() };
}

export function serveDeployTokens({ routes, db, clock }: Core): void {
  routes.identifyWith(async (token) => {
    if (!token.startsWith(PREFIX)) return null;
    const [row] = await db
      .select()
      .from(deployTokens)
      .where(eq(deployTokens.tokenHash, sha256(token)));
    return row ? { kind: 'deployer', name: row.name, remote: row.remote } : null;
  });

  routes.serve(createDeployToken, async ({ body }) => {
    const token = PREFIX + randomToken();
    const [row] = await db
      .insert(deployTokens)
      .values({ ...body, tokenHash: sha256(token), createdAt: clock.now() })
      .onConflictDoNothing()
      .returning();
    if (!row) throw new Refusal(409, 'name_taken', `There is already a token named ${body.name}`);
    return { ...shown(row), token };
  });

  routes.serve(listDeployTokens, async () => ({
    data: (await db.select().from(deployTokens).orderBy(deployTokens.name)).map(shown),
  }));

  routes.serve(revokeDeployToken, async ({ params: { name } }) => {
    const [row] = await db.delete(deployTokens).where(eq(deployTokens.name, name)).returning();
    if (!row) throw notFound(`There is no deploy token named ${name}`);
    return shown(row);
  });
}
