import type { Core } from '../../../core/core';
import { dubaiDay } from '../../../core/dubai-time';
import { english } from '../../../core/language/translator';
import { endSubscription } from './end-subscription';
import { serveSubscriptionManagement } from './manage-subscription-routes';
import { lockCurrent } from './renewal-attempts';
import { sweepSubscriptions } from './renewals';
import { serveStaffSubscriptions } from './staff-subscription-routes';
import { serveSubscribing } from './subscribe-routes';
import type { SubscriptionContext } from './subscription-context';
import { serveSubscriptionPayments } from './subscription-payment-routes';
import { subscriptionsOf } from './subscription-store';
import { viewSubscription } from './subscription-view';

export function serveSubscriptions(
  core: Core,
  uses: Pick<SubscriptionContext, 'customers' | 'mail' | 'orders' | 'payments' | 'settings'>,
): void {
  const context: SubscriptionContext = {
    ...core,
    ...uses,
    today: () => dubaiDay(core.clock.now()),
  };
  serveSubscribing(context);
  serveSubscriptionManagement(context);
  serveSubscriptionPayments(context);
  serveStaffSubscriptions(context);
  core.jobs.sweep('renew-subscriptions', () => sweepSubscriptions(context));

  uses.customers.addDataHolder({
    name: 'subscriptions',
    async export(db, customer) {
      const views = [];
      for (const row of await subscriptionsOf(db, customer.id)) {
        const view = await viewSubscription(context, english, row, { db, withOrders: false });
        views.push({ ...view, recipient: row.recipient });
      }
      return views;
    },
    async erase(tx, customer) {
      for (const { id } of await subscriptionsOf(tx, customer.id))
        await endSubscription(context, tx, await lockCurrent(context, tx, id));
    },
  });
}
