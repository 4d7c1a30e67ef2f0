import type { Core } from '../../../core/core';
import { dubaiDay } from '../../../core/dubai-time';
import { end } from './end-subscription';
import { serveManaging } from './manage-subscription-routes';
import { lockCurrent } from './renewal-attempts';
import { sweepSubscriptions } from './renewals';
import { serveSubscribing } from './subscribe-routes';
import type { Context } from './subscription-context';
import { servePaying } from './subscription-payment-routes';
import { subscriptionsOf } from './subscription-store';
import { viewSubscription } from './subscription-view';

export function serveSubscriptions(
  core: Core,
  uses: Pick<Context, 'customers' | 'mail' | 'orders' | 'payments' | 'settings'>,
): void {
  const context: Context = { ...core, ...uses, today: () => dubaiDay(core.clock.now()) };
  serveSubscribing(context);
  serveManaging(context);
  servePaying(context);
  core.jobs.sweep('renew-subscriptions', () => sweepSubscriptions(context));

  uses.customers.addDataHolder({
    name: 'subscriptions',
    async export(db, customer) {
      const views = [];
      for (const row of await subscriptionsOf(db, customer.id)) {
        const view = await viewSubscription(context, row, { db, withOrders: false });
        views.push({ ...view, recipient: row.recipient });
      }
      return views;
    },
    async erase(tx, customer) {
      for (const { id } of await subscriptionsOf(tx, customer.id))
        await end(context, tx, await lockCurrent(context, tx, id));
    },
  });
}
