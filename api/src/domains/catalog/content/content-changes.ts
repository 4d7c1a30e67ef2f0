import type { Schedule } from '@afiya/contracts/backoffice/content-fields';
import { sql } from 'drizzle-orm';
import type { ChangeListener, Changes } from '../../../core/database/changes';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';

const CONTENT_CHANGED = 'content';
/** Any number that no other lock of this database has. */
const CONTENT_LOCK = 0x636f6e74;

/** Takes the lock that puts edits in a row, and has every process show the change once it commits. */
export async function beginContentChange(tx: Db, changes: Changes): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${CONTENT_LOCK})`);
  await changes.announce(tx, CONTENT_CHANGED);
}

export function onContentChanged(changes: Changes, listener: ChangeListener): void {
  changes.on(CONTENT_CHANGED, listener);
}

/** A caller that names no version means to replace whatever is there. */
export function requireVersion(seen: number | undefined, stored: number, what: string): void {
  if (seen === undefined || seen === stored) return;
  const message = `Somebody else has saved ${what} since you opened it, so nothing was changed`;
  throw new Refusal(409, 'edited_meanwhile', message);
}

export function isOnNow({ starts_at, ends_at }: Schedule, now: Date): boolean {
  return (!starts_at || new Date(starts_at) <= now) && (!ends_at || now < new Date(ends_at));
}
