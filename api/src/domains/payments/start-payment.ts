import { msg } from '@afiya/contracts/i18n/msg';
import type { Core } from '../../core/core';
import { invalidField, Refusal } from '../../core/http/refusal';
import type { ShopSettings } from '../../core/shop-settings';
import { lockOrder, saveOrder, type Device, type OrderRow, type Orders } from '../ordering';
import { requireProvider, type Providers } from './connect-providers';
import { subjectOf } from './payment-options';
import { paymentRequest } from './payment-request';
import { refusalFor } from './provider-refusal';
import { ProviderFault } from './providers/payment-provider';

/** Opens the provider's page for an order that waits for payment. If that fails, the order ends. */
export function createPaymentStarter(
  { db, config, log, languages }: Core,
  { orders, providers, settings }: { orders: Orders; providers: Providers; settings: ShopSettings },
): (order: OrderRow, device?: Device) => Promise<OrderRow> {
  async function ask(
    order: OrderRow,
    { userAgent = '' }: Device,
  ): Promise<{ id: string; url: string } | Refusal> {
    const shop = {
      publicUrl: config.publicUrl,
      storeAddress: (await settings.read(db)).store_address,
    };
    const request = await paymentRequest(
      db,
      order,
      {
        ...shop,
        isMobile: /Mobi|Android/.test(userAgent),
      },
      languages.of(order.language),
    );
    const provider = providers.get(order.provider);
    try {
      const answer = await requireProvider(providers, order.provider).create(request);
      return 'refusal' in answer
        ? invalidField('payment_provider', answer.refusal, 'payment_declined')
        : answer;
    } catch (err) {
      if (!(err instanceof ProviderFault)) throw err;
      log.warn({ err, orderId: order.id }, 'A payment could not be started');
      return refusalFor(err, subjectOf(order.provider), provider?.descriptor.refusals ?? []);
    }
  }

  return async (stale, device = {}) => {
    if (stale.status !== 'pending_payment' || stale.paymentId) return stale;
    const answer = await ask(stale, device);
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
          msg('This checkout was changed elsewhere. Please try again'),
        );
  };
}
