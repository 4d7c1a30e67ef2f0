import { and, eq } from 'drizzle-orm';
import {
  addStaff,
  listStaff,
  removeStaff,
  STAFF_LINK_HOURS,
} from '@afiya/contracts/backoffice/staff';
import type { StaffRole } from '@afiya/contracts/common/roles';
import type { Db } from '../../../core/database/database';
import { HOUR, later } from '../../../core/dubai-time';
import { notFound } from '../../../core/http/refusal';
import { randomToken, sha256 } from '../../../core/secrets';
import type { AccountContext } from './account-context';
import { customers, links, type CustomerRow } from './account-tables';
import { saveCustomer } from './customers';
import { forgetLapsedSessions, revokeAccess } from './sessions';

/** No mail can reach this domain, so only the printed link opens the account. */
export const SANDBOX_STAFF = 'staff@sandbox.invalid';

const view = ({ email, firstName, lastName, staffRole }: CustomerRow) => ({
  email,
  role: staffRole,
  name: `${firstName} ${lastName}`.trim(),
});

export function serveStaff({ core, mail }: AccountContext): void {
  const { routes, db, clock, config } = core;

  async function appoint(tx: Db, email: string, staffRole?: StaffRole) {
    const [row] = await tx
      .insert(customers)
      .values({
        email,
        firstName: email.slice(0, email.indexOf('@')),
        lastName: '',
        phoneNumber: '',
        isStaff: true,
        staffRole,
        createdAt: clock.now(),
      })
      .onConflictDoUpdate({ target: customers.email, set: { isStaff: true, staffRole } })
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

  async function dismiss(email: string): Promise<CustomerRow[]> {
    // Or they would come back to life as a shopper's.
    await forgetLapsedSessions(db, clock.now());
    return db
      .update(customers)
      .set({ isStaff: false, staffRole: 'manager' })
      .where(and(eq(customers.email, email), customers.isStaff))
      .returning();
  }

  routes.serve(addStaff, ({ body: { email, role }, logAs }) =>
    db.transaction(async (tx) => {
      const { member, expiresAt, url } = await appoint(tx, email, role);
      const subject = 'You can now open the back office';
      await mail.send(tx, {
        to: email,
        expiresAt,
        subject,
        heading: subject,
        blocks: [
          { button: 'Open the back office', url },
          `The link works once, for ${STAFF_LINK_HOURS} hours. After that, sign in with this address at ${config.publicUrl}/admin.`,
        ],
      });
      logAs(`Added ${email} to the staff`);
      return { ...view(member), sign_in_url: url };
    }),
  );

  routes.serve(listStaff, async () => {
    const staff = eq(customers.isStaff, true);
    return {
      data: (await db.select().from(customers).where(staff).orderBy(customers.email)).map(view),
    };
  });

  routes.serve(removeStaff, async ({ params: { email }, logAs }) => {
    const [member] = await dismiss(email);
    if (!member) throw notFound(`${email} is not on the staff`);
    logAs(`Removed ${email} from the staff`);
    return view(member);
  });

  core.onStart(async ({ note }) => {
    if (config.sandbox) {
      const { url } = await db.transaction((tx) => appoint(tx, SANDBOX_STAFF, 'owner'));
      return note(`Back office (this link signs you in, once): ${url}`);
    }
    // Whoever tried the sandbox on this data does not keep the keys of the real shop.
    for (const { id } of await dismiss(SANDBOX_STAFF)) {
      await revokeAccess(db, id);
      await saveCustomer(db, id, { passwordHash: null });
    }
    if ((await db.$count(customers, eq(customers.isStaff, true))) === 0)
      note('Nobody can open the back office yet. Let yourself in with: afiya staff add EMAIL');
  });
}
