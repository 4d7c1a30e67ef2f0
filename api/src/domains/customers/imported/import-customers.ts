import type { Address } from '@afiya/contracts/cart-checkout/address';
import { and, eq, inArray, isNotNull, isNull } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { fingerprintOf, type ImportOutcome, type ImportPlan } from '../../../core/import-plan';
import { addresses, customers, type CustomerRow } from '../accounts/account-tables';
import { saveCustomer } from '../accounts/customers';
import { customerNotes } from '../directory/note-tables';
import { findFormerAddresses, HAS_LEFT } from './former-addresses';
import { importConsents } from './import-consents';

export interface PastCustomer extends Pick<
  CustomerRow,
  'email' | 'firstName' | 'lastName' | 'phoneNumber'
> {
  address: Address | null;
  /** An address that is abroad, or names no emirate. */
  addressText: string;
  note: string;
  tags: string[];
  acceptsMarketing: boolean;
}

export type CustomerEdit =
  | { change: { id: number; customer: PastCustomer } }
  | { consent: Pick<PastCustomer, 'email' | 'acceptsMarketing'> };

const AUTHOR = 'the old shop';
const DELETED_AT_ONCE = 1000;

const importedOf = (customer: PastCustomer): CustomerRow['imported'] => ({
  fingerprint: fingerprintOf(customer),
  note: fingerprintOf(customer.note),
  tags: customer.tags,
  address: customer.addressText,
});

const addressRow = (customerId: number, { nearest_landmark, ...address }: Address) => ({
  ...address,
  customerId,
  isDefault: true,
});

/** The accounts of these addresses whose mailbox is proved, by address. */
export async function findProvedIds(db: Db, emails: string[]): Promise<Map<string, number>> {
  const rows = await db
    .select({ email: customers.email, id: customers.id })
    .from(customers)
    .where(and(inArray(customers.email, emails), isNotNull(customers.provedAt)));
  return new Map(rows.map(({ email, id }) => [email, id]));
}

export async function planCustomers(
  db: Db,
  given: PastCustomer[],
): Promise<ImportPlan<PastCustomer, CustomerEdit>> {
  const emails = given.map(({ email }) => email);
  const stored = new Map(
    (await db.select().from(customers).where(inArray(customers.email, emails))).map((row) => [
      row.email,
      row,
    ]),
  );
  const former = await findFormerAddresses(db, emails);
  const plan: ImportPlan<PastCustomer, CustomerEdit> = { outcomes: [], additions: [], edits: [] };
  plan.outcomes = given.map((customer): ImportOutcome => {
    const { email, acceptsMarketing } = customer;
    const known = stored.get(email);
    if (former.has(email)) return { skipped: HAS_LEFT };
    if (known?.imported?.fingerprint === fingerprintOf(customer)) return 'unchanged';
    if (known || acceptsMarketing) plan.edits.push({ consent: { email, acceptsMarketing } });
    if (known) plan.edits.push({ change: { id: known.id, customer } });
    else plan.additions.push(customer);
    return known ? 'updated' : 'created';
  });
  return plan;
}

/** They have no password, and are sent nothing. */
export async function addCustomers(
  tx: Db,
  given: PastCustomer[],
  importedBy: string,
  now: Date,
): Promise<void> {
  if (given.length === 0) return;
  const values = given.map((customer) => {
    const { email, firstName, lastName, phoneNumber } = customer;
    return {
      email,
      firstName,
      lastName,
      phoneNumber,
      createdAt: now,
      imported: importedOf(customer),
      importedBy,
    };
  });
  // Someone may have registered since the batch was planned.
  const made = await tx
    .insert(customers)
    .values(values)
    .onConflictDoNothing()
    .returning({ id: customers.id, email: customers.email });
  const byEmail = new Map(given.map((customer) => [customer.email, customer]));
  const added = made.map(({ id, email }) => ({ id, ...(byEmail.get(email) as PastCustomer) }));
  const places = added.flatMap(({ id, address }) => (address ? [addressRow(id, address)] : []));
  const notes = added.flatMap(({ id, note }) =>
    note ? [{ customerId: id, text: note, author: AUTHOR, at: now }] : [],
  );
  if (places.length > 0) await tx.insert(addresses).values(places);
  if (notes.length > 0) await tx.insert(customerNotes).values(notes);
}

/** An account that its owner has made or opened gets only what staff see: the tags and a new note. */
async function change(tx: Db, id: number, customer: PastCustomer, now: Date): Promise<void> {
  const [before] = await tx
    .select()
    .from(customers)
    .where(eq(customers.id, id))
    .for('no key update');
  if (!before) return;
  const { firstName, lastName, phoneNumber, address, note } = customer;
  const isUntouched = before.importedBy !== null && !before.provedAt;
  await saveCustomer(tx, id, {
    imported: importedOf(customer),
    ...(isUntouched && { firstName, lastName, phoneNumber }),
  });
  if (note && before.imported?.note !== fingerprintOf(note))
    await tx.insert(customerNotes).values({ customerId: id, text: note, author: AUTHOR, at: now });
  if (!isUntouched) return;
  await tx.delete(addresses).where(eq(addresses.customerId, id));
  if (address) await tx.insert(addresses).values(addressRow(id, address));
}

export async function editCustomers(tx: Db, edits: CustomerEdit[], now: Date): Promise<void> {
  for (const edit of edits)
    if ('change' in edit) await change(tx, edit.change.id, edit.change.customer, now);
  await importConsents(
    tx,
    edits.flatMap((edit) => ('consent' in edit ? [edit.consent] : [])),
    now,
  );
}

/** Deletes some of what a failed import had added, but nobody who has signed in meanwhile. False once there is nothing left. */
export async function discardCustomers(tx: Db, importedBy: string): Promise<boolean> {
  const some = tx
    .select({ id: customers.id })
    .from(customers)
    .where(and(eq(customers.importedBy, importedBy), isNull(customers.provedAt)))
    .limit(DELETED_AT_ONCE);
  return (
    (await tx.delete(customers).where(inArray(customers.id, some)).returning({ id: customers.id }))
      .length > 0
  );
}

export const countImportedCustomers = (db: Db): Promise<number> =>
  db.$count(customers, isNotNull(customers.imported));
