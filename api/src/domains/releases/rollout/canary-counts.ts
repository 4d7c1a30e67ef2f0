import { defineEndpoint } from '@afiya/contracts/common/endpoint';
import { countsSchema, INTERNAL_PATHS } from '@afiya/contracts/releases/registry';
import { eq, isNotNull, sql } from 'drizzle-orm';
import * as z from 'zod/mini';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { CANARY_GUARD } from '../release-actor';
import { findRelease, liveOf, lockRegistry } from '../release-store';
import { releases, remotes, type Counts, type RemoteRow } from '../release-tables';
import { isClearlyWorse } from './canary-verdict';
import { changeRemote, NO_CANARY } from './change-remote';

const addCounts = defineEndpoint({
  method: 'POST',
  path: INTERNAL_PATHS.counts,
  summary: 'For shells: page views and errors by release',
  access: 'public',
  body: countsSchema,
  response: z.object({}),
});

async function since(tx: Db, remote: string, release: string, before: Counts): Promise<Counts> {
  const { views, serverErrors } = await findRelease(tx, { remote, release });
  return { views: views - before.views, serverErrors: serverErrors - before.serverErrors };
}

async function judgeCanary(core: Core, tx: Db, remote: RemoteRow): Promise<void> {
  const { name, canary: release, canaryBaseline: baseline } = remote;
  const liveId = liveOf(remote);
  if (!release || !baseline || !liveId) return;
  const canary = await since(tx, name, release, baseline.canary);
  const live = await since(tx, name, liveId, baseline.live);
  if (!isClearlyWorse(canary, live)) return;

  const detail = `${canary.serverErrors} errors in ${canary.views} views, against ${live.serverErrors} in ${live.views}`;
  core.log.warn({ remote: name, release, detail }, 'A canary was withdrawn');
  const entry = { actor: CANARY_GUARD, action: 'withdrawn', release, detail } as const;
  await changeRemote(core, tx, remote, NO_CANARY, entry);
}

export function serveCanaryCounts(core: Core): void {
  core.routes.serve(addCounts, ({ body: { counts } }) =>
    core.db.transaction(async (tx) => {
      await lockRegistry(tx);
      for (const count of counts) {
        await tx
          .update(releases)
          .set({
            views: sql`${releases.views} + ${count.views}`,
            serverErrors: sql`${releases.serverErrors} + ${count.server_errors}`,
            browserErrors: sql`${releases.browserErrors} + ${count.browser_errors}`,
          })
          .where(eq(releases.id, count.release));
      }
      if (counts.some((count) => count.server_errors > 0)) {
        const tried = await tx.select().from(remotes).where(isNotNull(remotes.canary));
        for (const remote of tried) await judgeCanary(core, tx, remote);
      }
      return {};
    }),
  );
}
