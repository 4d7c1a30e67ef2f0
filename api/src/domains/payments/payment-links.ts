import { orderParams, orderProof } from '@afiya/contracts/cart-checkout/order';
import { localePath } from '@afiya/contracts/i18n/locale';
import type { Core } from '../../core/core';
import { trySpendRateLimit } from '../../core/rate-limits/rate-limits';
import type { ShopSettings } from '../../core/shop-settings';
import {
  changeOrder,
  linkDueOf,
  orderPagePath,
  ownOrder,
  saveOrder,
  withTopUp,
  type OrderRow,
} from '../ordering';
import { requireProvider, type Providers } from './connect-providers';
import { paymentRequest } from './payment-request';
import { ProviderFault } from './providers/payment-provider';
import type { Reconciler } from './reconcile-payments';
import { topUpReference } from './top-up-payments';

/** Each is a page at the provider, and a link that is followed in a loop must not make them for ever. */
const MOST_TOP_UPS = 50;

interface Uses {
  providers: Providers;
  reconciler: Reconciler;
  settings: ShopSettings;
  /** The provider of cards. */
  provider(): number | undefined;
}

function openPageOf(order: OrderRow): string | null | undefined {
  if (order.status === 'pending_payment') return order.paymentUrl;
  return order.topUps.findLast(
    ({ state, amount }) => state === 'pending' && amount === order.balance,
  )?.url;
}

/** The link that staff send for a phone order, or for what a correction added. It stays the same while pages lapse. */
export function servePaymentLinks(
  core: Core,
  { providers, reconciler, settings, ...cards }: Uses,
): void {
  const { routes, db, clock, config, languages, log } = core;

  async function openPage(order: OrderRow): Promise<OrderRow> {
    const [amount, isTopUp] = [linkDueOf(order), order.status !== 'pending_payment'];
    const provider = isTopUp ? (cards.provider() ?? 0) : order.provider;
    const shop = {
      publicUrl: config.publicUrl,
      storeAddress: (await settings.read(db)).store_address,
      isMobile: false,
    };
    const whole = await paymentRequest(db, order, shop, languages.of(order.language));
    const balance = {
      reference: topUpReference(order, order.topUps.length + 2),
      total: amount,
      lines: [],
      deliveryFee: 0,
      discount: 0,
    };
    const page = await requireProvider(providers, provider).create(
      isTopUp ? { ...whole, ...balance } : whole,
    );
    if ('refusal' in page) throw new ProviderFault('The provider would not open a page');

    return changeOrder(db, order, async (tx, locked) => {
      // Of requests that race, the first wins. Nobody is sent to the others' pages, which expire.
      const isSame =
        locked.status === order.status &&
        locked.topUps.length === order.topUps.length &&
        linkDueOf(locked) === amount;
      if (!isSame || openPageOf(locked)) return locked;
      const now = clock.now();
      const opened = isTopUp
        ? withTopUp(locked, {
            amount,
            provider,
            state: 'pending',
            at: now.toISOString(),
            paymentId: page.id,
            url: page.url,
          })
        : { paymentId: page.id, paymentUrl: page.url };
      return saveOrder(tx, locked, { ...opened, reconcileAt: now });
    });
  }

  routes.serveRaw(
    {
      method: 'GET',
      path: '/api/orders/:reference/pay',
      summary:
        "An order's payment link. Redirects to the provider's page, or to the order if nothing is due",
      access: 'public',
      params: orderParams,
      query: orderProof,
      produces: 'text/plain',
    },
    async ({ params, query, customerId, request, reply }) => {
      let order = await ownOrder(db, params.reference, customerId, query.token);
      const page = localePath(
        languages.of(order.language).locale,
        orderPagePath(order, query.token ?? order.browserToken),
      );
      const mayLook =
        linkDueOf(order) > 0 &&
        (await trySpendRateLimit(core, 'paymentLook', {
          subject: order.reference,
          address: request.ip,
        }));
      if (mayLook) {
        // Its last page may have been paid, or have lapsed.
        ({ order } = await reconciler.reconcile(order));
        if (linkDueOf(order) > 0 && !openPageOf(order) && order.topUps.length < MOST_TOP_UPS)
          order = await openPage(order).catch((err: unknown) => {
            if (!(err instanceof ProviderFault)) throw err;
            log.warn({ err, orderId: order.id }, 'A payment link could not open a page');
            return order;
          });
      }
      reply
        .status(303)
        .header(
          'location',
          linkDueOf(order) > 0 ? (openPageOf(order) ?? `${page}&payment=unavailable`) : page,
        );
      return '';
    },
  );
}
