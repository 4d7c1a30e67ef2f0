import { sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { mailboxOf } from '../../ordering';
import { mailboxes } from './marketing-tables';

/** The same for every spelling of one mailbox, such as with a `+tag`. */
export const mailboxHash = (email: string): SQL<string> =>
  sql`encode(sha256(convert_to(${mailboxOf(sql`${email}::text`)}, 'UTF8')), 'hex')`;

export async function readMailboxHash(db: Db, email: string): Promise<string> {
  const [row] = await db.select({ hash: mailboxHash(email) }).from(sql`(select 1) as one`);
  return row?.hash ?? email;
}

/** Whoever changes a consent, or sends on the strength of one, holds this. Take it after any open checkout. */
export async function lockMailbox(tx: Db, email: string): Promise<typeof mailboxes.$inferSelect> {
  const [row] = await tx
    .insert(mailboxes)
    .values({ hash: mailboxHash(email) })
    .onConflictDoUpdate({ target: mailboxes.hash, set: { hash: sql`excluded.hash` } })
    .returning();
  if (!row) throw new Error('An upsert gave no row');
  return row;
}
