import { eq, inArray } from 'drizzle-orm';
import type { Customer } from '@afiya/contracts/account/customer';
import { INVALID_PHONE, normalisePhone } from '@afiya/contracts/cart-checkout/phone';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import { gathered, isAmongKeys } from '../../../core/database/gathered-reads';
import { prepared } from '../../../core/database/prepared-statement';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { customers, type CustomerRow } from './account-tables';

export const EMAIL_TAKEN = msg('An account with this email address already exists');

export const signInNeeded = (): Refusal =>
  new Refusal(401, 'unauthenticated', msg('Please sign in to continue'));

/** The account may have been deleted since its token was checked. */
function present([row]: CustomerRow[]): CustomerRow {
  if (!row) throw signInNeeded();
  return row;
}

const selectCustomers = prepared((db) =>
  db.select().from(customers).where(isAmongKeys(customers.id, 'integer')).prepare('customers'),
);

export async function readCustomer(db: Db, id: number): Promise<CustomerRow> {
  return present(await selectCustomers(db).execute({ keys: [id] }));
}

/** As `readCustomer`, with one query for the calls that arrive together. */
export function customerReader(db: Db): (id: number) => Promise<CustomerRow> {
  const read = gathered(
    (keys: number[]) => selectCustomers(db).execute({ keys }),
    ({ id }) => id,
  );
  return async (id) => present(await read(id));
}

/** Leaves out those that have been deleted. */
export function findCustomers(db: Db, ids: number[]): Promise<CustomerRow[]> {
  return db.select().from(customers).where(inArray(customers.id, ids));
}

/** Every transaction that changes an account takes this lock first. */
export async function lockCustomer(tx: Db, id: number): Promise<CustomerRow> {
  return present(
    await tx.select().from(customers).where(eq(customers.id, id)).for('no key update'),
  );
}

export async function saveCustomer(
  tx: Db,
  id: number,
  changes: Partial<CustomerRow>,
): Promise<CustomerRow> {
  return present(
    await tx
      .update(customers)
      .set({ id, ...changes })
      .where(eq(customers.id, id))
      .returning(),
  );
}

export async function findByEmail(db: Db, email: string): Promise<CustomerRow | undefined> {
  const [row] = await db.select().from(customers).where(eq(customers.email, email));
  return row;
}

export function readPhone(typed: string, countryCode?: string): string {
  const number = normalisePhone(typed, countryCode);
  if (!number) throw invalidField('phone_number', INVALID_PHONE);
  return number;
}

export function viewCustomer(row: CustomerRow): Customer {
  return {
    id: row.id,
    first_name: row.firstName,
    last_name: row.lastName,
    email: row.email,
    phone_number: row.phoneNumber,
    language: row.language,
    is_staff: row.isStaff,
    ...(row.isStaff && { role: row.staffRole }),
    email_confirmed: row.provedAt !== null,
    has_password: row.passwordHash !== null,
  };
}
