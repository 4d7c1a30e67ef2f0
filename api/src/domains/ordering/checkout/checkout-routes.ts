import { placeOrder, type Checkout } from '@afiya/contracts/cart-checkout/checkout';
import { getPaymentOptions } from '@afiya/contracts/cart-checkout/payment-options';
import { normalisePhone } from '@afiya/contracts/cart-checkout/phone';
import { getCheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import { desc, eq } from 'drizzle-orm';
import { createHmac } from 'node:crypto';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { later, MINUTE } from '../../../core/dubai-time';
import { allowSharedCache } from '../../../core/http/cache-headers';
import { invalidField } from '../../../core/http/refusal';
import type { Call } from '../../../core/http/router';
import { withEmirateKey } from '../../../core/language/emirate-names';
import { networkOf } from '../../../core/rate-limits/client-network';
import {
  limitTries,
  spendRateLimit,
  trySpendRateLimit,
} from '../../../core/rate-limits/rate-limits';
import type { ShopSettings } from '../../../core/shop-settings';
import { lockVariants } from '../../catalog';
import { cartFor } from '../carts/cart-ownership';
import { cartNotFound, findCart, lockCart } from '../carts/cart-store';
import type { CartRow } from '../carts/cart-tables';
import { reviewCart, type Review } from '../carts/review-cart';
import { cashFeeFor } from '../cash/cash-fee';
import type { CheckoutListener } from '../customers-port';
import { sourceOfCall } from '../orders/order-source';
import { findOrder, lockOrder } from '../orders/order-store';
import { orders as orderTable, type OrderRow } from '../orders/order-tables';
import type { Orders } from '../orders/orders';
import type { Payments } from '../payments-port';
import { lockCoupons } from '../promotions/coupons';
import { cartOrderedBy, notingRefusals } from './cart-refusals';
import { checkoutTerms } from './checkout-terms';
import { draftOrder } from './order-draft';

/** A provider's page lasts 20 minutes at the least. An older attempt is replaced, not resumed. */
const RESUMABLE_MS = 15 * MINUTE;

export function serveCheckout(
  core: Core,
  {
    settings,
    orders,
    payments,
    onCheckout,
  }: { settings: ShopSettings; orders: Orders; payments: Payments; onCheckout: CheckoutListener },
): void {
  const { routes, db, clock } = core;
  const hashNetwork = (address: string) =>
    createHmac('sha256', core.config.operatorToken).update(networkOf(address)).digest('base64url');
  const orderOf = async (tx: Db, cart: CartRow | null) =>
    cart?.orderReference ? findOrder(tx, cart.orderReference) : null;

  /** The cart's last attempt may have been paid without the news arriving. */
  async function lookAgain(cartUuid: string, address: string): Promise<void> {
    const attempt = await orderOf(db, await findCart(db, cartUuid));
    if (attempt?.status !== 'pending_payment') return;
    if (!(await trySpendRateLimit(core, 'paymentLook', { subject: attempt.reference, address })))
      return;
    await payments.lookBriefly(attempt);
  }

  async function makeOrder(
    tx: Db,
    request: Checkout,
    {
      customerId,
      address,
      language,
      source,
    }: { address: string } & Pick<OrderRow, 'customerId' | 'language' | 'source'>,
  ): Promise<OrderRow> {
    const cart = cartFor(customerId, await lockCart(tx, request.cart_uuid));
    const earlier = await orderOf(tx, cart).then((order) => order && lockOrder(tx, order));
    if (!cart || cart.closedAt) {
      if (earlier?.email === request.customer.email && earlier.status !== 'cancelled')
        return earlier;
      throw cartNotFound();
    }

    const emirate = request.delivery_method === 'pickup' ? undefined : request.address.emirate;
    const shop = await settings.read(tx);
    const reviewAt = (now: Date) =>
      reviewCart(tx, cartOrderedBy(request.customer, cart), shop, now, emirate);
    const draftOf = (review: Review) =>
      draftOrder(request, review, { shop, customerId, now: review.quotedBy.now, language });
    // A first look, with no lock: in a rush, those who are too late must not queue for the row.
    const first = await reviewAt(clock.now());
    if (!earlier) draftOf(first);

    // Locked before they are read, so that the prices that are checked are the ones charged.
    const gifts = first.gifts.flatMap(({ minTotal, line }) =>
      minTotal <= first.subtotal ? [line] : [],
    );
    await lockVariants(
      tx,
      [...cart.lines, ...gifts, ...(earlier?.lines ?? [])].map((line) => line.variantId),
    );
    await lockCoupons(tx, [cart.couponCode ?? [], earlier?.couponCode ?? []].flat());
    const now = clock.now();
    const draft = draftOf(await reviewAt(now));
    const refusal = payments.whyNotOffered(draft.provider, draft.total, draft.phoneNumber);
    if (refusal) throw invalidField('payment_provider', refusal, 'provider_not_offered');

    const isRepeat = earlier?.fingerprint === draft.fingerprint;
    if (isRepeat && now < later(earlier.createdAt, RESUMABLE_MS)) return earlier;
    if (earlier) await orders.cancel(tx, earlier, 'replaced');
    const networkHash = draft.provider === PROVIDER.cash ? hashNetwork(address) : null;
    return orders.create(tx, { ...draft, networkHash, source });
  }

  async function checkOut({ body, customerId, request, t }: Call<typeof placeOrder>) {
    await lookAgain(body.cart_uuid, request.ip);
    const made = await notingRefusals(core, body, request.ip, () =>
      db.transaction((tx) =>
        makeOrder(tx, body, {
          customerId,
          address: request.ip,
          language: t.locale,
          source: sourceOfCall(request),
        }),
      ),
    );
    await onCheckout({
      cartUuid: body.cart_uuid,
      email: made.email,
      customerId,
      locale: t.locale,
      hasAgreedToMarketing: body.marketing_consent === true,
      awaitsPayment: made.status === 'pending_payment',
    });
    const order = await payments.start(made, { userAgent: request.headers['user-agent'] });
    return {
      data: await orders.view(db, order, t),
      order_token: order.browserToken,
      redirect_url: (order.status === 'pending_payment' && order.paymentUrl) || undefined,
    };
  }

  routes.serve(
    placeOrder,
    (call) => {
      const { payment_provider: provider, customer } = call.body;
      if (!payments.describe(provider))
        throw invalidField('payment_provider', msg('Please choose how to pay'));
      if (provider === PROVIDER.cash) return checkOut(call);
      // An order that waits for a provider holds stock, and costs its maker nothing.
      const caller = { subject: customer.email, address: call.request.ip };
      return limitTries(core, 'unpaidHold', caller, () => checkOut(call));
    },
    { knowsRepeats: true, normalise: withEmirateKey },
  );

  routes.serve(getCheckoutTerms, async ({ reply, t }) => {
    allowSharedCache(reply, core.revision);
    return {
      data: await checkoutTerms(payments, (await settings.read(db)).delivery_rules, clock.now(), t),
    };
  });

  routes.serve(getPaymentOptions, async ({ body, customerId, request, t }) => {
    const cart = cartFor(customerId, await findCart(db, body.cart_uuid));
    if (!cart || cart.closedAt) throw cartNotFound();
    const shop = await settings.read(db);
    const emirate = (body.delivery_method !== 'pickup' && body.emirate) || undefined;
    const { delivery } = await reviewCart(db, cart, shop, clock.now(), emirate);
    const phone = body.buyer && normalisePhone(body.buyer.phone_number);
    const buyer = body.buyer && phone ? { email: body.buyer.email, phone } : null;
    // Without a buyer no provider is asked, so the checkout page itself always opens.
    if (buyer)
      await spendRateLimit(core, 'eligibility', { subject: cart.uuid, address: request.ip });
    const { total } = delivery[body.delivery_method];
    const cashFee = cashFeeFor(shop, body.delivery_method, total);
    const options = await payments.options(t, { total, buyer, emirate, cashFee });
    const [last] = await db
      .select({ provider: orderTable.provider })
      .from(orderTable)
      .where(eq(orderTable.cartUuid, cart.uuid))
      .orderBy(desc(orderTable.id))
      .limit(1);
    return {
      data: options.map((option) => ({ ...option, was_tried: option.provider === last?.provider })),
    };
  });
}
