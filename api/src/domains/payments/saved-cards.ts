import { msg } from '@afiya/contracts/i18n/msg';
import type { Core } from '../../core/core';
import type { Db } from '../../core/database/database';
import { invalidField } from '../../core/http/refusal';
import { lockOrder, saveOrder, type Cards, type OrderRow, type Orders } from '../ordering';
import type { Providers } from './connect-providers';
import { DESCRIPTORS } from './descriptors';
import { refusalFor } from './provider-refusal';
import { ProviderFault } from './providers/payment-provider';
import type { Reconciler } from './reconcile-payments';

export function createCards(
  { db, jobs, log }: Core,
  {
    orders,
    providers,
    reconciler,
  }: { orders: Orders; providers: Providers; reconciler: Reconciler },
): Cards {
  const keeper = () => [...providers.values()].find(({ savedCards }) => savedCards);
  const vault = () => keeper()?.savedCards;
  const forgetLater = jobs.define<{ methodId: string }>('forget-card', async ({ methodId }) =>
    vault()?.forget(methodId),
  );

  async function attempt<T>(call: Promise<T>): Promise<T | ProviderFault> {
    try {
      return await call;
    } catch (err) {
      if (!(err instanceof ProviderFault)) throw err;
      log.warn({ err }, 'A call about a saved card failed');
      return err;
    }
  }
  /** Asking again would get the same answer. */
  const isFinal = (fault: unknown) =>
    fault instanceof ProviderFault && [400, 402, 404].includes(fault.status ?? 0);

  const ifWaiting = (stale: OrderRow, change: (tx: Db, order: OrderRow) => Promise<OrderRow>) =>
    db.transaction(async (tx) => {
      const order = await lockOrder(tx, stale);
      return order.status === 'pending_payment' && order.paymentId === stale.paymentId
        ? change(tx, order)
        : order;
    });
  const decline = async (stale: OrderRow) =>
    void (await ifWaiting(stale, (tx, order) => orders.cancel(tx, order, 'declined')));

  return {
    provider: DESCRIPTORS.find(({ savesCards }) => savesCards)?.id,
    forget: (tx, { methodId }) => forgetLater(tx, { methodId }),

    async openPage(request) {
      const cards = vault();
      if (!cards)
        throw invalidField(
          'payment_provider',
          msg('Card payment is not offered by this shop'),
          'provider_not_offered',
        );
      const page = await attempt(cards.openPage(request));
      if (page instanceof ProviderFault)
        throw refusalFor(page, msg('Card payment'), keeper()?.descriptor.refusals ?? []);
      return page;
    },

    async savedBy(pageId) {
      const cards = vault();
      const card = cards ? await attempt(cards.savedBy(pageId)) : null;
      if (card instanceof ProviderFault) return isFinal(card) ? null : 'pending';
      return card;
    },

    async charge(waiting, card) {
      const cards = vault();
      let order = waiting;
      // Each attempt at a period has a reference of its own.
      const key = `renewal-${order.subscriptionId}-${order.subscriptionPeriod}-${order.reference}`;
      if (!order.paymentId) {
        if (!cards || !card) return decline(order);
        const paymentId = await attempt(
          cards.prepare(card, { amount: order.total, reference: order.reference, key }),
        );
        if (paymentId instanceof ProviderFault)
          return isFinal(paymentId) ? decline(order) : undefined;
        order = await ifWaiting(order, (tx, locked) => saveOrder(tx, locked, { paymentId }));
      }
      if (!cards || !order.paymentId || order.status !== 'pending_payment') return;
      const refusal = await attempt(cards.confirm(order.paymentId, `${key}-confirm`));
      const { fault } = await reconciler.reconcile(order);
      if (isFinal(refusal) && !fault) await decline(order);
    },
  };
}
