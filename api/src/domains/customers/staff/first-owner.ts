import { eq } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import { customers } from '../accounts/account-tables';
import { findByEmail, saveCustomer } from '../accounts/customers';
import { revokeAccess } from '../accounts/sessions';
import { appoint, dismiss } from './members';
import { IS_OWNER, SANDBOX_STAFF } from './owners';

const ADD_OWNER = 'afiya staff add EMAIL --role owner';

/** At each start: the sandbox prints its owner's link, and a shop with no owner says how to get one. */
export function showTheWayIn(core: Core): void {
  const { db, config } = core;
  core.onStart(async ({ note }) => {
    if (config.sandbox) {
      const { url } = await db.transaction((tx) => appoint(core, tx, SANDBOX_STAFF, 'owner'));
      return note(`Back office (this link signs you in, once): ${url}`);
    }
    // Whoever tried the sandbox on this data does not keep the keys of the real shop.
    await db.transaction(async (tx) => {
      const tester = await findByEmail(tx, SANDBOX_STAFF);
      if (!tester?.isStaff) return;
      await dismiss(core, tx, tester);
      await revokeAccess(tx, tester.id);
      await saveCustomer(tx, tester.id, { passwordHash: null });
    });
    if ((await db.$count(customers, eq(customers.isStaff, true))) === 0)
      note(`Nobody can open the back office yet. Let yourself in with: ${ADD_OWNER}`);
    else if ((await db.$count(customers, IS_OWNER)) === 0)
      note(`Nobody can manage staff in the back office yet. Name an owner with: ${ADD_OWNER}`);
  });
}
