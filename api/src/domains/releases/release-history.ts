import { listReleaseHistory } from '@afiya/contracts/releases/endpoints';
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
    | 'pruned';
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
