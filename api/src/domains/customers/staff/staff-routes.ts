import { eq } from 'drizzle-orm';
import {
  addStaff,
  listStaff,
  removeStaff,
  resetSecondFactor,
  setStaffPolicy,
  setStaffRole,
} from '@afiya/contracts/backoffice/staff';
import type { Db } from '../../../core/database/database';
import { requireRole, type Visitor } from '../../../core/http/access';
import { Refusal } from '../../../core/http/refusal';
import { resetRateLimit } from '../../../core/rate-limits/rate-limits';
import type { AccountContext } from '../accounts/account-context';
import { customers } from '../accounts/account-tables';
import { findByEmail, saveCustomer } from '../accounts/customers';
import { identify, revokeAccess } from '../accounts/sessions';
import { showTheWayIn } from './first-owner';
import { appoint, dismiss, lockMember, viewMember, viewMembers } from './members';
import { keepAnOwner, lockStaff } from './owners';
import { hasFactor, isFactorRequired, removeFactor, setFactorRequired } from './second-factors';
import { invitation, securityNotice } from './staff-emails';

export function serveStaff({ core, mail }: AccountContext): void {
  const { routes, db, clock, config } = core;
  showTheWayIn(core);

  /** Another owner may have removed the caller while this call waited for its turn. */
  async function takeTurn(tx: Db, { customerId, token }: Visitor): Promise<void> {
    await lockStaff(tx);
    if (customerId !== null) requireRole(await identify(tx, token ?? '', clock.now()), 'owner');
  }

  routes.serve(listStaff, async () => ({
    data: await viewMembers(db, eq(customers.isStaff, true)),
    requires_second_factor: await isFactorRequired(db),
  }));

  routes.serveInTransaction(addStaff, async ({ tx, body: { email, role }, logAs, ...call }) => {
    await takeTurn(tx, call);
    const known = await findByEmail(tx, email);
    if (known && role && role !== 'owner') await keepAnOwner(tx, known, call.identity);
    const { member, expiresAt, url } = await appoint(core, tx, email, role);
    await mail.send(tx, { ...invitation(config.publicUrl, member, url), expiresAt });
    logAs(
      known?.isStaff
        ? `Sent ${email} a new link, as ${member.staffRole}`
        : `Added ${email} to the staff, as ${member.staffRole}`,
    );
    // The link would let an owner act as a colleague or a shopper. Whoever registered gave a phone.
    const isUnused = !member.provedAt && member.phoneNumber === '';
    const url_signs_in = isUnused || call.identity?.kind === 'operator';
    const sign_in_url = url_signs_in ? url : `${config.publicUrl}/admin`;
    return { ...(await viewMember(tx, member)), sign_in_url, url_signs_in };
  });

  routes.serveInTransaction(
    setStaffRole,
    async ({ tx, params, body: { role }, logAs, ...call }) => {
      await takeTurn(tx, call);
      const member = await lockMember(tx, params.email);
      if (role !== 'owner') await keepAnOwner(tx, member, call.identity);
      await saveCustomer(tx, member.id, { staffRole: role });
      logAs(`Changed the role of ${member.email} from ${member.staffRole} to ${role}`);
      return viewMember(tx, member);
    },
  );

  routes.serveInTransaction(removeStaff, async ({ tx, params, logAs, ...call }) => {
    await takeTurn(tx, call);
    const member = await lockMember(tx, params.email);
    await keepAnOwner(tx, member, call.identity);
    await dismiss(core, tx, member);
    logAs(`Removed ${member.email} from the staff`);
    return viewMember(tx, member);
  });

  routes.serveInTransaction(resetSecondFactor, async ({ tx, params, logAs, ...call }) => {
    await takeTurn(tx, call);
    const member = await lockMember(tx, params.email);
    if (member.id === call.customerId)
      throw new Refusal(
        409,
        'own_factor',
        'Your own second factor is changed under "Your account", with a code',
      );
    if (!(await hasFactor(tx, member.id)))
      throw new Refusal(409, 'no_second_factor', `${member.email} has no second factor`);
    await removeFactor(tx, member.id);
    // A lost phone may be signed in, and a session that owed a code must not gain by this.
    await revokeAccess(tx, member.id);
    await resetRateLimit(tx, 'secondFactor', `${member.id}`);
    await mail.send(tx, securityNotice(config.publicUrl, member, 'Your second factor was reset'));
    logAs(`Reset the second factor of ${member.email}`);
    return viewMember(tx, member);
  });

  routes.serveInTransaction(setStaffPolicy, async ({ tx, body, logAs, ...call }) => {
    await takeTurn(tx, call);
    const isRequired = body.requires_second_factor;
    if (isRequired && call.customerId !== null && !(await hasFactor(tx, call.customerId)))
      throw new Refusal(409, 'no_second_factor', 'Set up your own second factor first');
    await setFactorRequired(tx, isRequired);
    logAs(isRequired ? 'Required a second factor of all staff' : 'Made the second factor optional');
    return { data: body };
  });
}
