import { listReleaseHistory } from '@afiya/contracts/releases/endpoints';
import type { BrokenRelease } from '@afiya/contracts/releases/upgrade';
import { and, desc, eq, inArray } from 'drizzle-orm';
import type { Core } from '../../core/core';
import type { Db } from '../../core/database/database';
import type { Actor } from './release-actor';
import { findRemote, type ReleaseName } from './release-store';
import { releaseHistory } from './release-tables';

const MOST_LISTED = 200;

export interface HistoryEntry {
  readonly actor: Actor;
  readonly action:
    | 'published'
    | 'previewed'
    | 'preview withdrawn'
    | 'promoted'
    | 'canary'
    | 'withdrawn'
    | 'rolled back'
    | 'pruned'
    | 'accepted';
  readonly remote: string;
  readonly release: string;
  readonly detail?: string;
}

export async function recordHistory(tx: Db, at: Date, entry: HistoryEntry): Promise<void> {
  await tx.insert(releaseHistory).values({ detail: '', ...entry, at, actor: entry.actor.name });
}

/** Says whether a release's previews are open. Asking for a new link opens them again. */
export async function lastPreviewEntry(
  db: Db,
  { remote, release }: ReleaseName,
): Promise<{ action: string; detail: string } | undefined> {
  const [last] = await db
    .select()
    .from(releaseHistory)
    .where(
      and(
        eq(releaseHistory.remote, remote),
        eq(releaseHistory.release, release),
        inArray(releaseHistory.action, ['previewed', 'preview withdrawn']),
      ),
    )
    .orderBy(desc(releaseHistory.id))
    .limit(1);
  return last;
}

/** Records that a release serves in spite of its problems, so that they stop no later start. */
export async function acceptProblems(
  tx: Db,
  at: Date,
  actor: Actor,
  { remote, release, problems }: BrokenRelease,
): Promise<void> {
  for (const detail of problems)
    await recordHistory(tx, at, { actor, action: 'accepted', remote, release, detail });
}

export function serveHistory({ routes, db }: Core): void {
  routes.serve(listReleaseHistory, async ({ query: { remote } }) => {
    if (remote) await findRemote(db, remote);
    const rows = await db
      .select()
      .from(releaseHistory)
      .where(remote ? eq(releaseHistory.remote, remote) : undefined)
      .orderBy(desc(releaseHistory.id))
      .limit(MOST_LISTED);
    return { data: rows.map(({ id, at, ...entry }) => ({ at: at.toISOString(), ...entry })) };
  });
}
