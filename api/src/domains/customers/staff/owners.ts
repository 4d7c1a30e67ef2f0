import { and, eq, ne, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { actorName, type Identity } from '../../../core/http/access';
import { Refusal } from '../../../core/http/refusal';
import { customers, type CustomerRow } from '../accounts/account-tables';

/** No mail can reach this domain, so only the printed link opens the account. */
export const SANDBOX_STAFF = 'staff@sandbox.invalid';

export const IS_OWNER = and(eq(customers.isStaff, true), eq(customers.staffRole, 'owner'));

/** Puts changes to the staff in a queue. Take it before any customer's lock. */
export async function lockStaff(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('staff'))`);
}

/** Call it under `lockStaff`, before `leaving` stops being an owner. */
export async function keepAnOwner(
  tx: Db,
  leaving: CustomerRow,
  by: Identity | null,
): Promise<void> {
  if (!leaving.isStaff || leaving.staffRole !== 'owner') return;
  // The sandbox's owner goes with the sandbox, so only they themselves may rely on it.
  const lasts = actorName(by) === SANDBOX_STAFF ? undefined : ne(customers.email, SANDBOX_STAFF);
  if ((await tx.$count(customers, and(IS_OWNER, ne(customers.id, leaving.id), lasts))) > 0) return;
  throw new Refusal(409, 'last_owner', (t) =>
    t('{email} is the last owner. Make somebody else an owner first', { email: leaving.email }),
  );
}
