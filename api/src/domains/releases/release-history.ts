import { listReleaseHistory } from '@afiya/contracts/releases/endpoints';
import { desc, eq } from 'drizzle-orm';
import type { Core } from '../../core/core';
import type { Db } from '../../core/database/database';
import type { Actor } from './release-actor';
import { findRemote } from './release-store';
import { releaseHistory } from './release-tables';

const MOST_LISTED = 200;

export interface HistoryEntry {
  readonly actor: Actor;
  readonly action:
    'published' | 'previewed' | 'promoted' | 'canary' | 'withdrawn' | 'rolled back' | 'pruned';
  readonly remote: string;
  readonly release: string;
  readonly detail?: string;
}

export async function recordHistory(tx: Db, at: Date, entry: HistoryEntry): Promise<void> {
  await tx.insert(releaseHistory).values({ detail: '', ...entry, at, actor: entry.actor.name });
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
