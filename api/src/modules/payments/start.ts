import { PROVIDER, PROVIDER_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import { ProviderFault } from '../../adapters/payments/provider';
import type { Core } from '../../core';
import { invalidField, Refusal } from '../../http/refusal';
import { lockOrder, saveOrder, type OrderRow, type Orders } from '../orders';
import type { ShopSettings } from '../settings';
import type { Providers } from './providers';
import { paymentRequest } from './request';

export function nameOfProvider(id: number): string {
  return id === PROVIDER.stripe ? 'Card payment' : (PROVIDER_NAMES[id] ?? '');
}

/** Opens the provider's page for an order that waits for payment. If that fails, the order ends. */
export function createStarter(
  { db, config, log }: Core,
  { orders, providers, settings }: { orders: Orders; providers: Providers; settings: ShopSettings },
): (order: OrderRow) => Promise<OrderRow> {
  async function ask(order: OrderRow): Promise<{ id: string; url: string } | Refusal> {
    const shop = {
      publicUrl: config.publicUrl,
      storeAddress: (await settings.read(db)).store_address,
    };
    const request = await paymentRequest(db, order, shop);
    try {
      const answer = await providers.get(order.provider)?.create(request);
      if (answer)
        return 'refusal' in answer
          ? invalidField('payment_provider', answer.refusal, 'payment_declined')
          : answer;
    } catch (err) {
      if (!(err instanceof ProviderFault)) throw err;
      log.warn({ err, orderId: order.id }, 'A payment could not be started');
    }
    const message = `${nameOfProvider(order.provider)} is not responding. You have not been charged. Please try again or choose another way to pay`;
    return new Refusal(424, 'provider_unavailable', message, { payment_provider: [message] });
  }

  return async (stale) => {
    if (stale.status !== 'pending_payment' || stale.paymentId) return stale;
    const answer = await ask(stale);
    const order = await db.transaction(async (tx) => {
      const locked = await lockOrder(tx, stale);
      // Of requests that race, the first wins. Nobody is sent to the others' pages, which expire.
      if (locked.status !== 'pending_payment' || locked.paymentId) return locked;
      if (!(answer instanceof Refusal))
        return saveOrder(tx, locked, { paymentId: answer.id, paymentUrl: answer.url });
      return orders.cancel(
        tx,
        locked,
        answer.code === 'payment_declined' ? 'declined' : 'provider_failed',
      );
    });
    if (order.status !== 'cancelled') return order;
    throw answer instanceof Refusal
      ? answer
      : new Refusal(
          409,
          'checkout_changed',
          'This checkout was changed elsewhere. Please try again',
        );
  };
}
