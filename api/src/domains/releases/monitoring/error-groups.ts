import type { ErrorGroup } from '@afiya/contracts/releases/monitoring';
import { and, desc, eq, lt, ne, notInArray, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { sha256 } from '../../../core/secrets';
import { releaseErrors, releases } from '../release-tables';

const MAX_GROUPS = 100;
const MOST_LISTED = 500;
const KEPT_MS = 30 * 24 * 3_600_000;

type Occurrence = Pick<ErrorGroup, 'release' | 'message' | 'stack' | 'route'>;

/** Numbers in a message differ from one occurrence to the next, unless they are an error's code. */
function fingerprintOf({ message, stack, route }: Occurrence): string {
  const wording = message.replace(/(?<![#\d])\d+/g, '0');
  return sha256(JSON.stringify([wording, stack.split('\n')[0], route])).slice(0, 24);
}

/** Counts an error in its group. In a release with too many groups, the rarest makes room. */
export async function addToGroup(db: Db, now: Date, error: Occurrence): Promise<void> {
  const fingerprint = fingerprintOf(error);
  const [group] = await db
    .insert(releaseErrors)
    .values({ ...error, fingerprint, count: 1, firstSeenAt: now, lastSeenAt: now })
    .onConflictDoUpdate({
      target: [releaseErrors.release, releaseErrors.fingerprint],
      set: { count: sql`${releaseErrors.count} + 1`, lastSeenAt: now },
    })
    .returning({ count: releaseErrors.count });
  if (group?.count !== 1) return;

  const isAnother = and(
    eq(releaseErrors.release, error.release),
    ne(releaseErrors.fingerprint, fingerprint),
  );
  const kept = db
    .select({ fingerprint: releaseErrors.fingerprint })
    .from(releaseErrors)
    .where(isAnother)
    .orderBy(desc(releaseErrors.count), desc(releaseErrors.lastSeenAt))
    .limit(MAX_GROUPS - 1);
  await db.delete(releaseErrors).where(and(isAnother, notInArray(releaseErrors.fingerprint, kept)));
}

export async function listGroups(db: Db, remote: string, only?: string): Promise<ErrorGroup[]> {
  const rows = await db
    .select({ group: releaseErrors })
    .from(releaseErrors)
    .innerJoin(releases, eq(releases.id, releaseErrors.release))
    .where(and(eq(releases.remote, remote), only ? eq(releases.id, only) : undefined))
    .orderBy(
      desc(releases.publishedAt),
      releases.id,
      desc(releaseErrors.count),
      desc(releaseErrors.lastSeenAt),
    )
    .limit(MOST_LISTED);
  return rows.map(({ group: { fingerprint, firstSeenAt, lastSeenAt, ...group } }) => ({
    ...group,
    first_seen_at: firstSeenAt.toISOString(),
    last_seen_at: lastSeenAt.toISOString(),
  }));
}

export async function forgetOldGroups(db: Db, now: Date): Promise<void> {
  const oldest = new Date(now.getTime() - KEPT_MS);
  await db.delete(releaseErrors).where(lt(releaseErrors.lastSeenAt, oldest));
}
