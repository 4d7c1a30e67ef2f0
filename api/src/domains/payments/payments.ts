import type { Core } from '../../core/core';
import { DAY, later } from '../../core/dubai-time';
import type { ShopSettings } from '../../core/shop-settings';
import { waitingRefunds, withLease, type Orders, type Payments } from '../ordering';
import { connectProviders, type FakeServers, type Providers } from './connect-providers';
import { describePayment } from './descriptors';
import { servePaymentLinks } from './payment-links';
import { servePaymentMethods } from './payment-methods';
import { createOptions } from './payment-options';
import { servePaymentProblems } from './payment-problem-routes';
import { createReconciler } from './reconcile-payments';
import { servePayments } from './return-and-webhook-routes';
import { createCards } from './saved-cards';
import { createSettler } from './settle-payment';
import { createPaymentStarter } from './start-payment';
import { hasProvider } from './top-up-payments';

export function createPayments(
  core: Core,
  {
    orders,
    settings,
    fakes,
  }: { orders: Orders; settings: ShopSettings; fakes: FakeServers | null },
): Payments {
  const { config, jobs } = core;
  const providers: Providers = new Map();

  const settle = createSettler(core, orders, providers);
  const settleLater = jobs.define<{ reference: string }>('settle-payment', ({ reference }) =>
    withLease(core.db, reference, settle),
  );
  servePaymentProblems(core, { orders, settle, settleLater });
  for (const event of ['dispatched', 'ready_for_pickup', 'cancelled', 'refund_due'] as const) {
    orders.on(event, async (tx, order) => {
      if (hasProvider(order)) await settleLater(tx, { reference: order.reference });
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
    if (hasProvider(order)) await reconciler.lookBriefly(order);
  });

  const registerWebhook = jobs.define<{ id: number }>('register-webhook', async ({ id }) => {
    const provider = providers.get(id);
    await provider?.registerWebhook?.(
      `${config.publicUrl}/api/payments/${provider.descriptor.slug}/webhook`,
    );
  });
  core.onStart(async () => {
    for (const [id, provider] of await connectProviders(core, fakes)) {
      providers.set(id, provider);
      if (provider.registerWebhook) await registerWebhook(core.db, { id });
    }
  });

  servePaymentMethods(core, providers);

  const options = createOptions(core, providers, settings);
  const cards = createCards(core, { orders, providers, reconciler });
  servePaymentLinks(core, { providers, reconciler, settings, provider: () => cards.provider });

  return {
    ...options,
    whyNoLink: (amount) =>
      cards.provider === undefined
        ? 'A payment link needs card payments, which this shop has not set up'
        : options.whyNotOffered(cards.provider, amount),
    describe: describePayment,
    reconcile: reconciler.reconcile,
    lookBriefly: reconciler.lookBriefly,
    start: createPaymentStarter(core, { orders, providers, settings }),
    cards,
  };
}
