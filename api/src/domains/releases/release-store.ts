import type { RemoteState } from '@afiya/contracts/releases/endpoints';
import type { Release } from '@afiya/contracts/releases/registry';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../core/database/database';
import { notFound } from '../../core/http/refusal';
import { releases, remotes, type ReleaseRow, type RemoteRow } from './release-tables';

export const REGISTRY_CHANGED = 'registry';

export interface ReleaseName {
  readonly remote: string;
  readonly release: string;
}

/** Allows one change of the registry at a time, across processes, until the transaction ends. */
export async function lockRegistry(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('afiya_registry'))`);
}

export async function findRelease(db: Db, { remote, release }: ReleaseName): Promise<ReleaseRow> {
  const [row] = await db
    .select()
    .from(releases)
    .where(and(eq(releases.id, release), eq(releases.remote, remote), releases.isWhole));
  if (!row) throw notFound(`${remote} has no release ${release}`);
  return row;
}

export async function findRemote(db: Db, name: string): Promise<RemoteRow> {
  const [row] = await db.select().from(remotes).where(eq(remotes.name, name));
  if (!row) throw notFound(`No release of ${name} has been published`);
  return row;
}

export function liveOf(remote: RemoteRow): string | null {
  return remote.promotions[0]?.release ?? null;
}

/** Every remote, and the releases that shoppers may be given: the live ones and the canaries. */
export async function readServing(db: Db): Promise<{ all: RemoteRow[]; serving: ReleaseRow[] }> {
  const all = await db.select().from(remotes).orderBy(remotes.name);
  const ids = all.flatMap((remote) => [liveOf(remote), remote.canary]).filter((id) => id !== null);
  return { all, serving: await db.select().from(releases).where(inArray(releases.id, ids)) };
}

export function toRegistryRelease({ id, remote, description }: ReleaseRow, cdnUrl = ''): Release {
  return {
    release: id,
    base_url: `${cdnUrl}/releases/${remote}/${id}/`,
    container_url: `/internal/releases/${remote}/${id}/container`,
    // Shells have no use for the largest part of it.
    description: { ...description, endpoints: undefined },
  };
}

export async function stateOf(db: Db, remote: RemoteRow): Promise<RemoteState> {
  const rows = await db
    .select({
      release: releases.id,
      publishedAt: releases.publishedAt,
      published_by: releases.publishedBy,
      views: releases.views,
      server_errors: releases.serverErrors,
      browser_errors: releases.browserErrors,
    })
    .from(releases)
    .where(and(eq(releases.remote, remote.name), releases.isWhole))
    .orderBy(desc(releases.publishedAt), releases.id);
  return {
    remote: remote.name,
    live: liveOf(remote),
    canary: remote.canary ? { release: remote.canary, percent: remote.canaryPercent } : null,
    earlier: remote.promotions[1]?.release,
    releases: rows.map(({ publishedAt, ...row }) => ({
      ...row,
      published_at: publishedAt.toISOString(),
    })),
  };
}
