import { listReleases } from '@afiya/contracts/releases/endpoints';
import { INTERNAL_PATHS, type Registry } from '@afiya/contracts/releases/registry';
import { REVISION_HEADER } from '@afiya/contracts/shell/revision';
import type { Core } from '../../core/core';
import type { Db } from '../../core/database/database';
import { sha256 } from '../../core/secrets';
import { untilRegistryChanges } from './registry-cache';
import { liveOf, readServing, stateOf, toRegistryRelease } from './release-store';
import { remotes } from './release-tables';

async function readRegistry(db: Db, cdnUrl?: string): Promise<{ json: string; etag: string }> {
  const { all, serving } = await readServing(db);
  const entries = all.flatMap((remote): Registry['remotes'] => {
    const live = serving.find(({ id }) => id === liveOf(remote));
    const canary = serving.find(({ id }) => id === remote.canary);
    if (!live) return [];
    const tried = canary
      ? { ...toRegistryRelease(canary, cdnUrl), percent: remote.canaryPercent }
      : null;
    return [{ remote: remote.name, live: toRegistryRelease(live, cdnUrl), canary: tried }];
  });
  const json = JSON.stringify({ remotes: entries } satisfies Registry);
  return { json, etag: `"${sha256(json).slice(0, 24)}"` };
}

export function serveRegistry({ routes, db, changes, config, revision }: Core): void {
  // Kept in memory, since every shell asks several times a second.
  const current = untilRegistryChanges(changes, () => readRegistry(db, config.cdnUrl));

  routes.serveRaw(
    {
      method: 'GET',
      path: INTERNAL_PATHS.registry,
      summary: 'For shells: what is live',
      access: 'public',
      produces: 'application/json',
    },
    async ({ request, reply }) => {
      const { json, etag } = await current();
      reply.header('etag', etag).header(REVISION_HEADER, revision.current());
      if (request.headers['if-none-match'] !== etag) return json;
      reply.status(304);
      return '';
    },
  );

  routes.serve(listReleases, async () => {
    const all = await db.select().from(remotes).orderBy(remotes.name);
    return { data: await Promise.all(all.map((remote) => stateOf(db, remote))) };
  });
}
