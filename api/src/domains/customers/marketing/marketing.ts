import { lt } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import { DAY, later } from '../../../core/dubai-time';
import type { CheckoutListener, Orders } from '../../ordering';
import type { DataHolder, RegistrationListener } from '../accounts/account-context';
import { decisionAt, serveAccountConsent } from './account-consent';
import { sendCartReminders } from './cart-reminders';
import { marketingHolder } from './consent-ownership';
import { agreeOrAsk, REQUEST_DAYS } from './consent-requests';
import { serveMarketingLinks } from './link-routes';
import { serveMailingList } from './mailing-list';
import type { MarketingContext } from './marketing-context';
import { consentRequests } from './marketing-tables';
import { closeCheckouts, rememberCheckout, serveOpenCheckouts } from './open-checkouts';

export interface Marketing {
  onCheckout: CheckoutListener;
  onRegistered: RegistrationListener;
  holder: DataHolder;
}

export function createMarketing(
  core: Core,
  { mail, orders, settings }: Omit<MarketingContext, 'core'> & { orders: Orders },
): Marketing {
  const { db, clock, jobs } = core;
  const context = { core, mail, settings };
  serveMarketingLinks(context);
  serveAccountConsent(context);
  serveMailingList(context);
  serveOpenCheckouts(context);
  sendCartReminders(context);
  orders.on('placed', (tx, order) => closeCheckouts(context, tx, order));

  async function forgetLapsed(): Promise<void> {
    await db
      .delete(consentRequests)
      .where(lt(consentRequests.createdAt, later(clock.now(), -REQUEST_DAYS * DAY)));
  }
  jobs.sweep('forget-consent-requests', forgetLapsed, '13 * * * *');

  return {
    holder: marketingHolder(context),
    async onCheckout(checkout) {
      if (checkout.hasAgreedToMarketing)
        await db.transaction(async (tx) =>
          agreeOrAsk(context, tx, await decisionAt(context, tx, 'checkout', checkout)),
        );
      // The payment may yet be abandoned. The tick has been counted already.
      if (checkout.awaitsPayment)
        await rememberCheckout(context, { ...checkout, hasAgreedToMarketing: false });
    },
    async onRegistered(tx, { id, email }, { hasAgreedToMarketing, locale }) {
      if (!hasAgreedToMarketing) return;
      await agreeOrAsk(
        context,
        tx,
        await decisionAt(context, tx, 'registration', { email, customerId: id, locale }),
      );
    },
  };
}
