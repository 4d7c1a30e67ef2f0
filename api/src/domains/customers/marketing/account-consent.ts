import { getMyConsent, setMyConsent } from '@afiya/contracts/account/marketing';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { and, desc, eq, or } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { spendRateLimit } from '../../../core/rate-limits/rate-limits';
import { findByEmail, lockCustomer, readCustomer } from '../accounts/customers';
import type { CustomerRow } from '../accounts/account-tables';
import { agreeOrAsk } from './consent-requests';
import { consentWording } from './consent-wording';
import { findContact, withdraw, type Decision } from './consents';
import type { MarketingContext } from './marketing-context';
import { consentEvents } from './marketing-tables';

/** What was chosen just now at a box or a switch, by a guest or by whoever is signed in. */
export async function decisionAt(
  { core, settings }: MarketingContext,
  db: Db,
  source: string,
  { email, customerId, locale }: { email: string; customerId: number | null; locale: Locale },
): Promise<Decision> {
  const owner = customerId === null ? null : await findByEmail(db, email);
  const isOwn = owner?.id === customerId;
  const t = core.languages.of(locale);
  return {
    email,
    source,
    wording: consentWording(await settings.read(db), t),
    language: t.locale,
    at: core.clock.now(),
    isConfirmed: isOwn && Boolean(owner?.provedAt),
    customerId: isOwn ? customerId : null,
  };
}

/** Anybody can register any address, so an unconfirmed account learns only what it chose itself. */
async function isSubscribed(db: Db, { id, email, provedAt }: CustomerRow): Promise<boolean> {
  const contact = await findContact(db, email);
  if (!contact || provedAt) return contact?.isSubscribed ?? false;
  const { contactId, customerId, action } = consentEvents;
  const [last] = await db
    .select({ action })
    .from(consentEvents)
    .where(and(eq(contactId, contact.id), or(eq(customerId, id), eq(action, 'withdrew'))))
    .orderBy(desc(consentEvents.id))
    .limit(1);
  return last !== undefined && last.action !== 'withdrew';
}

export function serveAccountConsent(context: MarketingContext): void {
  const { core } = context;
  const { routes, db } = core;

  routes.serve(getMyConsent, async ({ customerId }) => ({
    data: { subscribed: await isSubscribed(db, await readCustomer(db, customerId)) },
  }));

  routes.serveInTransaction(
    setMyConsent,
    async ({ tx, body: { subscribed }, customerId, locale }) => {
      const customer = await lockCustomer(tx, customerId);
      const decision = await decisionAt(context, tx, 'account', {
        email: customer.email,
        customerId,
        locale,
      });
      if (subscribed) await agreeOrAsk(context, tx, decision);
      else if (await isSubscribed(tx, customer)) await withdraw(context, tx, decision);
      return { data: { subscribed } };
    },
    {
      // Withdrawing is never refused.
      before: async ({ body, customerId, request }) =>
        body.subscribed &&
        spendRateLimit(core, 'consent', { subject: String(customerId), address: request.ip }),
    },
  );
}
