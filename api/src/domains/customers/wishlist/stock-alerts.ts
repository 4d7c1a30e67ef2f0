import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { lt } from 'drizzle-orm';
import { requestStockAlert } from '@afiya/contracts/account/wishlist';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Core } from '../../../core/core';
import { DAY, later } from '../../../core/dubai-time';
import { notFound, Refusal } from '../../../core/http/refusal';
import type { Mail } from '../../../core/mail/mail';
import { spendRateLimit } from '../../../core/rate-limits/rate-limits';
import { onCatalogChanged, readOffers } from '../../catalog';
import type { Accounts } from '../accounts/accounts';
import { alertsHolder } from './alert-ownership';
import { findDueVariant, sendSomeAlerts } from './send-alerts';
import { stockAlerts } from './wishlist-tables';

const KEPT_FOR_DAYS = 180;

export function serveStockAlerts(
  core: Core,
  { accounts, mail }: { accounts: Accounts; mail: Mail },
): void {
  const { routes, db, clock } = core;

  routes.serve(
    requestStockAlert,
    async ({ body: { email, product_variant_id: variantId }, customerId, request, t }) => {
      await spendRateLimit(core, 'stockAlert', { subject: email, address: request.ip });
      const offer = (await readOffers(db, [variantId], clock.now())).get(variantId);
      if (!offer) throw notFound(msg('Product not found'));
      if ((offer.available ?? 1) > 0)
        throw new Refusal(409, 'in_stock', msg('Good news: this is back in stock already'));
      await db
        .insert(stockAlerts)
        .values({ variantId, email, customerId, language: t.locale, createdAt: clock.now() })
        .onConflictDoNothing();
      return { message: t('We will email {email} once, when it is back', { email }) };
    },
  );

  const sweep = core.jobs.sweep('send-stock-alerts', async (stopping) => {
    await db
      .delete(stockAlerts)
      .where(lt(stockAlerts.createdAt, later(clock.now(), -KEPT_FOR_DAYS * DAY)));
    while (!stopping.aborted && (await sendSomeAlerts(core, mail))) await yieldToRequests();
  });
  // A request waits for this listener, so it only wakes the sweep.
  onCatalogChanged(core.changes, async () => {
    if (await findDueVariant(db)) sweep.runSoon();
  });

  accounts.addDataHolder(alertsHolder);
}
