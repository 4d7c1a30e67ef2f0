import { changePassword, login, logout } from '@afiya/contracts/account/authentication';
import { register } from '@afiya/contracts/account/customer';
import { localePath } from '@afiya/contracts/i18n/locale';
import { msg } from '@afiya/contracts/i18n/msg';
import { checkingPhone } from '../../../core/http/phone-check';
import { invalidField, Refusal } from '../../../core/http/refusal';
import type { Translator } from '../../../core/language/translator';
import type { Message } from '../../../core/mail/mail-message';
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
import { mailTranslator } from './mail-language';
import { hashPassword, isPassword, refuseShortStaffPassword, requirePassword } from './passwords';
import { endSession, identify, requireCodeGiven, revokeAccess, startSession } from './sessions';

const wrongDetails = (): Refusal =>
  new Refusal(401, 'invalid_credentials', msg('The email address or password is incorrect'));

function passwordChanged(publicUrl: string, t: Translator): Omit<Message, 'to'> {
  const subject = t('Your password was changed');
  const reset = {
    button: t('Reset my password'),
    url: publicUrl + localePath(t.locale, '/forgot-password'),
  };
  return {
    locale: t.locale,
    subject,
    heading: subject,
    blocks: [t('If this was not you, reset it now.'), reset],
  };
}

export function servePasswordRoutes({ core, links, mail, onRegistered }: AccountContext): void {
  const { routes, db, clock } = core;

  routes.serve(checkingPhone(register), async ({ body, request, t }) => {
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
          language: body.language ?? t.locale,
          phoneNumber,
          passwordHash,
          createdAt: clock.now(),
        })
        .onConflictDoNothing()
        .returning();
      if (!customer) throw invalidField('email', EMAIL_TAKEN, 'email_taken');
      await onRegistered(tx, customer, {
        hasAgreedToMarketing: body.marketing_consent === true,
        locale: t.locale,
      });
      await links.send(tx, 'confirm', customer, { locale: t.locale });
      return startSession(tx, customer.id, clock.now());
    });
    return { message: t('Registration successful'), data: { token, needs_password: false } };
  });

  routes.serve(login, ({ body, request, t }) =>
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
      return { message: t('Login successful'), token };
    }),
  );

  routes.serve(logout, async ({ token }) => {
    if (token) await db.transaction((tx) => endSession(tx, token));
    return {};
  });

  routes.serve(changePassword, async ({ body, customerId, identity, token, request, t }) => {
    requireCodeGiven(identity);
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
      await mail.send(tx, {
        to: email,
        ...passwordChanged(core.config.publicUrl, mailTranslator(core, customer, t.locale)),
      });
    });
    return { message: t('Your password has been saved') };
  });
}
