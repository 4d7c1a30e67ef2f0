import { and, eq, type SQL } from 'drizzle-orm';
import { STAFF_LINK_HOURS, type StaffMember } from '@afiya/contracts/backoffice/staff';
import type { StaffRole } from '@afiya/contracts/common/roles';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { HOUR, later } from '../../../core/dubai-time';
import { notFound } from '../../../core/http/refusal';
import { randomToken, sha256 } from '../../../core/secrets';
import { customers, links, secondFactors, type CustomerRow } from '../accounts/account-tables';
import { findByEmail, saveCustomer } from '../accounts/customers';
import { forgetLapsedSessions, revokeAccess } from '../accounts/sessions';
import { SANDBOX_STAFF } from './owners';
import { removeFactor } from './second-factors';

export async function viewMembers(db: Db, which: SQL): Promise<StaffMember[]> {
  const rows = await db
    .select({ member: customers, secret: secondFactors.secret })
    .from(customers)
    .leftJoin(secondFactors, eq(secondFactors.customerId, customers.id))
    .where(which)
    .orderBy(customers.email);
  return rows.map(({ member, secret }) => ({
    email: member.email,
    name: `${member.firstName} ${member.lastName}`.trim(),
    role: member.staffRole,
    has_joined: member.provedAt !== null,
    has_second_factor: secret !== null,
  }));
}

export async function viewMember(db: Db, { id }: CustomerRow): Promise<StaffMember> {
  return (await viewMembers(db, eq(customers.id, id)))[0] as StaffMember;
}

export async function lockMember(tx: Db, email: string): Promise<CustomerRow> {
  const [member] = await tx
    .select()
    .from(customers)
    .where(and(eq(customers.email, email), customers.isStaff))
    .for('no key update');
  if (!member) throw notFound(`${email} is not on the staff`);
  return member;
}

interface Appointment {
  member: CustomerRow;
  /** Signs them in, once. */
  url: string;
  expiresAt: Date;
}

/** Without a role, a member keeps theirs and anyone else becomes a manager. */
export async function appoint(
  { clock, config }: Core,
  tx: Db,
  email: string,
  role?: StaffRole,
): Promise<Appointment> {
  const known = await findByEmail(tx, email);
  const post = known?.isStaff
    ? { staffRole: role ?? known.staffRole }
    : { isStaff: true, staffRole: role ?? 'manager', getsOrderEmails: email !== SANDBOX_STAFF };
  const [row] = await tx
    .insert(customers)
    .values({
      email,
      firstName: email.slice(0, email.indexOf('@')),
      lastName: '',
      phoneNumber: '',
      createdAt: clock.now(),
      ...post,
    })
    .onConflictDoUpdate({ target: customers.email, set: post })
    .returning();
  const member = row as CustomerRow;
  // Anybody can register any address, and whoever did must not become staff with it.
  if (!member.provedAt) {
    await revokeAccess(tx, member.id);
    await saveCustomer(tx, member.id, { passwordHash: null });
  }
  const token = randomToken();
  const expiresAt = later(clock.now(), STAFF_LINK_HOURS * HOUR);
  await tx.insert(links).values({
    tokenHash: sha256(token),
    customerId: member.id,
    purpose: 'sign_in',
    email,
    expiresAt,
  });
  return { member, expiresAt, url: `${config.publicUrl}/login?return_to=/admin&token=${token}` };
}

export async function dismiss({ clock }: Core, tx: Db, { id }: CustomerRow): Promise<void> {
  // Or they would come back to life as a shopper's.
  await forgetLapsedSessions(tx, clock.now());
  await saveCustomer(tx, id, { isStaff: false });
  await removeFactor(tx, id);
}
