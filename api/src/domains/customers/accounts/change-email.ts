import { eq } from 'drizzle-orm';
import { localePath, type Locale } from '@afiya/contracts/i18n/locale';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { readdressOrders, revokeBrowserTokens } from '../../ordering';
import { SANDBOX_STAFF } from '../staff/owners';
import type { AccountContext } from './account-context';
import { links, type CustomerRow } from './account-tables';
import { EMAIL_TAKEN, findByEmail, saveCustomer } from './customers';
import { claimGuestData } from './email-verification';
import { mailTranslator } from './mail-language';

/**
 * Only the account's own browser may finish a move. Otherwise a stranger who clicked the link would
 * hand their guest orders to whoever asked for it, or be handed the account after a typing slip.
 */
export async function checkEmailChange(
  db: Db,
  customerId: number,
  email: string,
  visitorId: number | null,
): Promise<void> {
  if (visitorId !== customerId) {
    throw new Refusal(
      403,
      'sign_in_first',
      msg('To finish, sign in with the address that the account has now'),
    );
  }
  if (await findByEmail(db, email)) throw new Refusal(409, 'email_taken', EMAIL_TAKEN);
}

export async function applyEmailChange(
  context: AccountContext,
  tx: Db,
  customer: CustomerRow,
  email: string,
  { visitorId, locale }: { visitorId: number | null; locale: Locale },
): Promise<CustomerRow> {
  await checkEmailChange(tx, customer.id, email, visitorId);
  // Links in the old mailbox must not open the account any more.
  await tx.delete(links).where(eq(links.customerId, customer.id));
  for (const holder of context.holders) await holder.readdress?.(tx, customer, email);
  // A page that was opened by such a link has shown its browser the order's other token.
  await revokeBrowserTokens(tx, customer.id);
  await readdressOrders(tx, customer.id, { from: customer.email, to: email });
  // The sandbox's staff account is known by its address, and must not outlive the sandbox under another.
  const isStaff = customer.isStaff && customer.email !== SANDBOX_STAFF;
  const provedAt = context.core.clock.now();
  const moved = await saveCustomer(tx, customer.id, { email, isStaff, provedAt });
  await claimGuestData(context, tx, moved);
  // What waits for an unproved mailbox may be somebody else's.
  if (customer.provedAt) {
    await context.mail.readdress(tx, customer.email, email);
    const t = mailTranslator(context.core, customer, locale);
    const subject = t('Your email address was changed');
    const contact = {
      button: t('Contact us'),
      url: context.core.config.publicUrl + localePath(t.locale, '/contact'),
    };
    const blocks = [
      t('Your account now uses {email}. If this was not you, tell us at once.', { email }),
      contact,
    ];
    await context.mail.send(tx, {
      to: customer.email,
      locale: t.locale,
      subject,
      heading: subject,
      blocks,
    });
  }
  return moved;
}
