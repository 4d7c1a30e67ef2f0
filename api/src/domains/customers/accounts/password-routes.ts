import { changePassword, login, logout } from '@afiya/contracts/account/authentication';
import { register } from '@afiya/contracts/account/customer';
import { checkingPhone } from '../../../core/http/phone-check';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { limitGuesses, spendRateLimit } from '../../../core/rate-limits/rate-limits';
import type { AccountContext } from './account-context';
import { customers } from './account-tables';
import {
  EMAIL_TAKEN,
  findByEmail,
  lockCustomer,
  readCustomer,
  readPhone,
  saveCustomer,
  signInNeeded,
} from './customers';
import { hashPassword, isPassword, refuseShortStaffPassword, requirePassword } from './passwords';
import { endSession, identify, revokeAccess, startSession } from './sessions';

const wrongDetails = (): Refusal =>
  new Refusal(401, 'invalid_credentials', 'The email address or password is incorrect');

export function servePasswordRoutes({ core, links, mail }: AccountContext): void {
  const { routes, db, clock } = core;

  routes.serve(checkingPhone(register), async ({ body, request }) => {
    const phoneNumber = readPhone(body.phone_number, body.country_code);
    await spendRateLimit(core, 'registration', { subject: body.email, address: request.ip });
    const passwordHash = await hashPassword(body.password);
    const token = await db.transaction(async (tx) => {
      const [customer] = await tx
        .insert(customers)
        .values({
          email: body.email,
          firstName: body.first_name,
          lastName: body.last_name,
          language: body.language,
          phoneNumber,
          passwordHash,
          createdAt: clock.now(),
        })
        .onConflictDoNothing()
        .returning();
      if (!customer) throw invalidField('email', EMAIL_TAKEN, 'email_taken');
      await links.send(tx, 'confirm', customer);
      return startSession(tx, customer.id, clock.now());
    });
    return { message: 'Registration successful', data: { token, needs_password: false } };
  });

  routes.serve(login, ({ body, request }) =>
    limitGuesses(core, 'password', { subject: body.email, address: request.ip }, async () => {
      const customer = await findByEmail(db, body.email);
      if (!(await isPassword(body.password, customer?.passwordHash)) || !customer)
        throw wrongDetails();
      const token = await db.transaction(async (tx) => {
        // Hashing is slow, and the password may have been reset meanwhile.
        const { passwordHash } = await lockCustomer(tx, customer.id);
        if (passwordHash !== customer.passwordHash) throw wrongDetails();
        return startSession(tx, customer.id, clock.now());
      });
      return { message: 'Login successful', token };
    }),
  );

  routes.serve(logout, async ({ token }) => {
    if (token) await db.transaction((tx) => endSession(tx, token));
    return {};
  });

  routes.serve(changePassword, async ({ body, customerId, token, request }) => {
    const customer = await readCustomer(db, customerId);
    await requirePassword(core, customer, body.current_password, request.ip);
    refuseShortStaffPassword(customer, body.password);
    const passwordHash = await hashPassword(body.password);
    await db.transaction(async (tx) => {
      const { email, provedAt } = await lockCustomer(tx, customerId);
      // Likewise, this token may have been revoked meanwhile.
      if (!(await identify(tx, token ?? '', clock.now()))) throw signInNeeded();
      await saveCustomer(tx, customerId, { passwordHash });
      await revokeAccess(tx, customerId, token);
      if (!provedAt) return;
      const subject = 'Your password was changed';
      const reset = {
        button: 'Reset my password',
        url: `${core.config.publicUrl}/forgot-password`,
      };
      await mail.send(tx, {
        to: email,
        subject,
        heading: subject,
        blocks: ['If this was not you, reset it now.', reset],
      });
    });
    return { message: 'Your password has been saved' };
  });
}
