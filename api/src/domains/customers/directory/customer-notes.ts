import { and, desc, eq, or } from 'drizzle-orm';
import type { CustomerNote } from '@afiya/contracts/backoffice/customers';
import type { Db } from '../../../core/database/database';
import { invalidField, notFound } from '../../../core/http/refusal';
import { readBuyerTotals, type BuyerId } from '../../ordering';
import type { DataHolder } from '../accounts/account-context';
import type { KnownCustomer } from './find-customer';
import { customerNotes as notes } from './note-tables';

const MOST_NOTES = 200;

type NoteRow = typeof notes.$inferSelect;

const about = ({ key, customerId }: BuyerId) =>
  or(eq(notes.guestKey, key), customerId === null ? undefined : eq(notes.customerId, customerId));

const viewNote = ({ id, text, author, at }: NoteRow): CustomerNote => ({
  id,
  text,
  author,
  at: at.toISOString(),
});

export async function readNotes(db: Db, customer: BuyerId): Promise<CustomerNote[]> {
  return (await db.select().from(notes).where(about(customer)).orderBy(desc(notes.id))).map(
    viewNote,
  );
}

/**
 * Anybody can register any address. Where a guest has ordered under it, a note stays out of the
 * account, and so out of its export, until the mailbox is proved.
 */
async function subjectOf(tx: Db, { key, account }: KnownCustomer) {
  if (!account) return { guestKey: key };
  const [asGuest] = account.provedAt ? [] : await readBuyerTotals(tx, [{ key, customerId: null }]);
  return asGuest ? { guestKey: key } : { customerId: account.id };
}

export async function addNote(
  tx: Db,
  customer: KnownCustomer,
  note: Pick<NoteRow, 'text' | 'author' | 'at'>,
): Promise<CustomerNote> {
  if ((await tx.$count(notes, about(customer))) >= MOST_NOTES)
    throw invalidField('text', `A customer can have ${MOST_NOTES} notes. Remove one first`);
  const [added] = await tx
    .insert(notes)
    .values({ ...note, ...(await subjectOf(tx, customer)) })
    .returning();
  return viewNote(added as NoteRow);
}

export async function removeNote(db: Db, customer: BuyerId, id: number): Promise<void> {
  const removed = await db
    .delete(notes)
    .where(and(eq(notes.id, id), about(customer)))
    .returning();
  if (removed.length === 0) throw notFound('That note has already been removed');
}

export const notesHolder: DataHolder = {
  name: 'staff_notes',
  // Who wrote it is the staff's own data.
  export: (db, { id }) =>
    db
      .select({ text: notes.text, at: notes.at })
      .from(notes)
      .where(eq(notes.customerId, id))
      .orderBy(notes.id),
  async claim(tx, { id, email }) {
    await tx.update(notes).set({ customerId: id, guestKey: null }).where(eq(notes.guestKey, email));
  },
};
