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
import type { Locale } from '@afiya/contracts/i18n/locale';
import { msg } from '@afiya/contracts/i18n/msg';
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
import { identify, requireCodeGiven, revokeAccess, startSession } from './sessions';

export function serveLinkRoutes(context: AccountContext): void {
  const { core, links } = context;
  const { routes, db, clock } = core;

  /** Counts and answers alike whether or not there is such an account. */
  async function sendIfKnown(
    purpose: LinkPurpose,
    email: string,
    { address, ...call }: { address: string; locale: Locale; browserKey?: string },
  ): Promise<void> {
    await spendRateLimit(core, 'link', { subject: email, address });
    const customer = await findByEmail(db, email);
    if (customer) await db.transaction((tx) => links.send(tx, purpose, customer, call));
  }

  async function signIn(tx: Db, { id, passwordHash }: CustomerRow, message: string) {
    return {
      message,
      data: { token: await startSession(tx, id, clock.now()), needs_password: !passwordHash },
    };
  }

  routes.serve(requestMagicLink, async ({ body, request, t }) => {
    await sendIfKnown('sign_in', body.email, {
      address: request.ip,
      locale: t.locale,
      browserKey: body.browser_key,
    });
    return { message: t('Login link sent successfully') };
  });

  routes.serve(loginWithMagicLink, ({ body, customerId, t }) =>
    db.transaction(async (tx) => {
      const { link, customer } = await links.spend(tx, body.token, ['sign_in']);
      if (body.browser_key && sha256(body.browser_key) !== link.browserKeyHash) {
        throw new Refusal(409, 'other_browser', msg('This link was asked for in another browser'));
      }
      return signIn(
        tx,
        await verifyEmail(context, tx, customer, customerId),
        t('Login successful'),
      );
    }),
  );

  routes.serve(forgotPassword, async ({ body, request, t }) => {
    await sendIfKnown('reset', body.email, { address: request.ip, locale: t.locale });
    return { message: t('Password reset email has been sent to your email') };
  });

  routes.serve(resetPassword, ({ body, t }) =>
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
      return signIn(tx, saved, t('Password reset successfully'));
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

  routes.serve(requestConfirmation, async ({ customerId, request, t }) => {
    const { email, provedAt } = await readCustomer(db, customerId);
    if (provedAt) return { message: t('Your email address is already confirmed') };
    await sendIfKnown('confirm', email, { address: request.ip, locale: t.locale });
    return { message: t('We have sent a link to {email}', { email }) };
  });

  routes.serve(confirmEmail, ({ body, customerId, identity, t }) =>
    db.transaction(async (tx) => {
      const { link, customer } = await links.spend(tx, body.token, ['confirm', 'new_email']);
      if (link.purpose === 'new_email') requireCodeGiven(identity);
      const confirmed =
        link.purpose === 'confirm'
          ? await verifyEmail(context, tx, customer, customerId)
          : await applyEmailChange(context, tx, customer, link.email, {
              visitorId: customerId,
              locale: t.locale,
            });
      return signIn(tx, confirmed, t('Your email address is confirmed'));
    }),
  );

  routes.serve(
    changeEmail,
    async ({ body: { email, current_password }, customerId, identity, token, request, t }) => {
      requireCodeGiven(identity);
      const customer = await readCustomer(db, customerId);
      if (email === customer.email)
        throw invalidField('email', msg('This is already your email address'));
      await requirePassword(core, customer, current_password, request.ip);
      for (const subject of [`customer ${customerId}`, email])
        await spendRateLimit(core, 'link', { subject, address: request.ip });
      // Registering says the same, and here each look is counted and takes the password.
      if (await findByEmail(db, email)) throw invalidField('email', EMAIL_TAKEN, 'email_taken');
      await db.transaction(async (tx) => {
        await lockCustomer(tx, customerId);
        // A first proof may have shut this token out while the password was being checked.
        if (!(await identify(tx, token ?? '', clock.now()))) throw signInNeeded();
        await links.send(tx, 'new_email', { ...customer, email }, { locale: t.locale });
      });
      return {
        message: t('We have sent a link to {email}. Your address changes once you open it', {
          email,
        }),
      };
    },
  );
}
