import type { Core } from '../../core/core';
import { DAY, later } from '../../core/dubai-time';
import { waitingRefunds, type OrderRow, type Orders } from '../ordering/orders/orders';
import type { ShopSettings } from '../merchant/settings/settings';
import type { StandIns } from '../../sandbox/fakes/fake-providers';
import { withLease } from './settlement-lease';
import { serveMethods } from './payment-methods';
import { createOptions, type Options } from './payment-options';
import { servePaymentProblems } from './payment-problem-routes';
import { connectProviders, type Providers } from './connect-providers';
import { createReconciler, type Reconciler } from './reconcile-payments';
import { servePayments } from './return-and-webhook-routes';
import { createCards, type Cards } from './saved-cards';
import { createSettler } from './settle-payment';
import { createStarter, type Device } from './start-payment';

export { providerGaps } from './provider-gaps';
export { readKeyRefusals } from './key-refusals';

/** Whatever calls a provider must be called outside any transaction. */
export interface Payments extends Options, Pick<Reconciler, 'reconcile' | 'lookBriefly'> {
  start(order: OrderRow, device?: Device): Promise<OrderRow>;
  cards: Cards;
}

export function createPayments(
  core: Core,
  {
    orders,
    settings,
    standIns,
  }: { orders: Orders; settings: ShopSettings; standIns: StandIns | null },
): Payments {
  const { config, jobs } = core;
  const providers: Providers = new Map();

  const settle = createSettler(core, orders, providers);
  const settleLater = jobs.define<{ reference: string }>('settle-payment', ({ reference }) =>
    withLease(core.db, reference, settle),
  );
  servePaymentProblems(core, { orders, settle, settleLater });
  for (const event of ['dispatched', 'ready_for_pickup', 'cancelled', 'refund_due'] as const) {
    orders.on(event, async (tx, { paymentId, reference }) => {
      if (paymentId) await settleLater(tx, { reference });
    });
  }

  // A job gives up after some days. Money that is owed must not be given up on.
  async function chaseRefunds(): Promise<void> {
    const yesterday = later(core.clock.now(), -DAY);
    for (const { reference, createdAt } of await waitingRefunds(core.db)) {
      if (createdAt <= yesterday) await settleLater(core.db, { reference });
    }
  }
  jobs.sweep('chase-refunds', chaseRefunds, '0 1 * * *');

  const reconciler = createReconciler(core, { orders, providers, settleLater });
  jobs.sweep('reconcile-payments', reconciler.sweep);
  servePayments(core, providers, reconciler);
  // A refund in the provider's dashboard whose webhook was lost must still stop the parcel.
  orders.checkPaymentWith(async (order) => {
    if (order.paymentId) await reconciler.lookBriefly(order);
  });

  const registerWebhook = jobs.define<{ id: number }>('register-webhook', async ({ id }) => {
    const provider = providers.get(id);
    await provider?.registerWebhook?.(
      `${config.publicUrl}/api/payments/${provider.descriptor.slug}/webhook`,
    );
  });
  core.onStart(async () => {
    for (const [id, provider] of await connectProviders(core, standIns)) {
      providers.set(id, provider);
      if (provider.registerWebhook) await registerWebhook(core.db, { id });
    }
  });

  serveMethods(core, providers);

  return {
    ...createOptions(core, providers, settings),
    reconcile: reconciler.reconcile,
    lookBriefly: reconciler.lookBriefly,
    start: createStarter(core, { orders, providers, settings }),
    cards: createCards(core, { orders, providers, reconciler }),
  };
}
