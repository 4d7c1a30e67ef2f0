import {
  changeEmail,
  checkLink,
  confirmEmail,
  forgotPassword,
  loginWithMagicLink,
  requestConfirmation,
  requestMagicLink,
  resetPassword,
} from '@afiya/contracts/account/authentication';
import type { Db } from '../../../core/database/database';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { resetRateLimit, spendRateLimit } from '../../../core/rate-limits/rate-limits';
import { sha256 } from '../../../core/secrets';
import type { AccountContext } from './account-context';
import type { CustomerRow, LinkPurpose } from './account-tables';
import { applyEmailChange, checkEmailChange } from './change-email';
import {
  EMAIL_TAKEN,
  findByEmail,
  lockCustomer,
  readCustomer,
  saveCustomer,
  signInNeeded,
} from './customers';
import { verifyEmail } from './email-verification';
import { hashPassword, refuseShortStaffPassword, requirePassword } from './passwords';
import { identify, revokeAccess, startSession } from './sessions';

export function serveLinkRoutes(context: AccountContext): void {
  const { core, links } = context;
  const { routes, db, clock } = core;

  /** Counts and answers alike whether or not there is such an account. */
  async function sendIfKnown(
    purpose: LinkPurpose,
    email: string,
    address: string,
    browserKey?: string,
  ): Promise<void> {
    await spendRateLimit(core, 'link', { subject: email, address });
    const customer = await findByEmail(db, email);
    if (customer) await db.transaction((tx) => links.send(tx, purpose, customer, browserKey));
  }

  async function signIn(tx: Db, { id, passwordHash }: CustomerRow, message: string) {
    return {
      message,
      data: { token: await startSession(tx, id, clock.now()), needs_password: !passwordHash },
    };
  }

  routes.serve(requestMagicLink, async ({ body, request }) => {
    await sendIfKnown('sign_in', body.email, request.ip, body.browser_key);
    return { message: 'Login link sent successfully' };
  });

  routes.serve(loginWithMagicLink, ({ body, customerId }) =>
    db.transaction(async (tx) => {
      const { link, customer } = await links.spend(tx, body.token, ['sign_in']);
      if (body.browser_key && sha256(body.browser_key) !== link.browserKeyHash) {
        throw new Refusal(409, 'other_browser', 'This link was asked for in another browser');
      }
      return signIn(tx, await verifyEmail(context, tx, customer, customerId), 'Login successful');
    }),
  );

  routes.serve(forgotPassword, async ({ body, request }) => {
    await sendIfKnown('reset', body.email, request.ip);
    return { message: 'Password reset email has been sent to your email' };
  });

  routes.serve(resetPassword, ({ body }) =>
    db.transaction(async (tx) => {
      const { customer } = await links.spend(tx, body.token, ['reset']);
      refuseShortStaffPassword(customer, body.password);
      await verifyEmail(context, tx, customer, null);
      await revokeAccess(tx, customer.id);
      await resetRateLimit(tx, 'password', customer.email);
      // Hashed only now, so that a made-up link costs the shop nothing.
      const saved = await saveCustomer(tx, customer.id, {
        passwordHash: await hashPassword(body.password),
      });
      return signIn(tx, saved, 'Password reset successfully');
    }),
  );

  routes.serve(checkLink, async ({ body, customerId }) => {
    const link = await links.find(db, body.token);
    if (link.purpose === 'new_email')
      await checkEmailChange(db, link.customerId, link.email, customerId);
    const { id, provedAt, passwordHash } = await readCustomer(db, link.customerId);
    const clears_password = !provedAt && id !== customerId && passwordHash !== null;
    return { purpose: link.purpose, clears_password };
  });

  routes.serve(requestConfirmation, async ({ customerId, request }) => {
    const { email, provedAt } = await readCustomer(db, customerId);
    if (provedAt) return { message: 'Your email address is already confirmed' };
    await sendIfKnown('confirm', email, request.ip);
    return { message: `We have sent a link to ${email}` };
  });

  routes.serve(confirmEmail, ({ body, customerId }) =>
    db.transaction(async (tx) => {
      const { link, customer } = await links.spend(tx, body.token, ['confirm', 'new_email']);
      const confirmed =
        link.purpose === 'confirm'
          ? await verifyEmail(context, tx, customer, customerId)
          : await applyEmailChange(context, tx, customer, link.email, customerId);
      return signIn(tx, confirmed, 'Your email address is confirmed');
    }),
  );

  routes.serve(
    changeEmail,
    async ({ body: { email, current_password }, customerId, token, request }) => {
      const customer = await readCustomer(db, customerId);
      if (email === customer.email)
        throw invalidField('email', 'This is already your email address');
      await requirePassword(core, customer, current_password, request.ip);
      for (const subject of [`customer ${customerId}`, email])
        await spendRateLimit(core, 'link', { subject, address: request.ip });
      // Registering says the same, and here each look is counted and takes the password.
      if (await findByEmail(db, email)) throw invalidField('email', EMAIL_TAKEN, 'email_taken');
      await db.transaction(async (tx) => {
        await lockCustomer(tx, customerId);
        // A first proof may have shut this token out while the password was being checked.
        if (!(await identify(tx, token ?? '', clock.now()))) throw signInNeeded();
        await links.send(tx, 'new_email', { id: customerId, email });
      });
      return { message: `We have sent a link to ${email}. Your address changes once you open it` };
    },
  );
}
