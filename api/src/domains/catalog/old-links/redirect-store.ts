import { eq, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { batchesOf } from '../saving/batching';
import { addressKey, parseAddress } from './address';
import type { Redirect } from './check-redirect';
import type { FindRedirect } from './follow-link';
import { redirects } from './redirect-tables';

export const MAX_REDIRECTS = 100_000;
export const REDIRECTS_CHANGED = 'redirects';

/** Loops are found by reading, so there is one writer at a time. Held until the commit. */
export async function lockRedirects(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('redirects'))`);
}

export const storedRedirects =
  (db: Db): FindRedirect =>
  async (keys) => {
    const rows = await db.select().from(redirects).where(inArray(redirects.source, keys));
    return rows.sort((a, b) => keys.indexOf(a.source) - keys.indexOf(b.source))[0]?.target;
  };

export async function writeRedirects(tx: Db, rows: Redirect[]): Promise<void> {
  for (const batch of batchesOf(rows, 1000)) {
    await tx
      .insert(redirects)
      .values(batch)
      .onConflictDoUpdate({ target: redirects.source, set: { target: sql`excluded.target` } });
  }
}

/** Call it when a page's path changes, so that the old one answers 301. */
export async function recordMove(tx: Db, from: string, to: string): Promise<void> {
  const [source, arrival] = [from, to].map((path) => addressKey(parseAddress(path))) as [
    string,
    string,
  ];
  if (source === arrival) return;
  await lockRedirects(tx);
  await tx.delete(redirects).where(eq(redirects.source, arrival));
  await tx.update(redirects).set({ target: to }).where(eq(redirects.target, from));
  await writeRedirects(tx, [{ source, target: to }]);
}
