import { PROVIDER, type OrderStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { randomToken } from '../../../core/secrets';
import type { ShopSettings } from '../../../core/shop-settings';
import { checkOutCart, holdCart, lockCart, releaseCart } from '../carts/cart-store';
import { promiseFor } from '../delivery/delivery-promise';
import type { Invoices } from '../invoices/invoices';
import { returnUse } from '../promotions/coupons';
import { lockCashOrders, whyNoCash } from './cash-ceiling';
import { isInShop, markLeftOut } from './line-units';
import type { OrderEmails } from './order-emails';
import type { OrderEvents } from './order-events';
import { newReference } from './order-reference';
import { saleOf } from './order-sale';
import { paymentChange, saveOrder, statusChange, wasOrderedAgain } from './order-store';
import { orders, type OrderLine, type OrderRow, type RefundRow } from './order-tables';
import { CANCEL_REASONS, mayRevive, type CancelReason } from './order-transitions';
import type { PublishedEvents } from './published-events';
import { refundable, refundsOf, type RefundRequest, type Refunds } from './refunds';
import { hasNothingToSend } from './staff-refunds';
import { reserve, returnUnits, type UnreservedLine } from './stock-reservation';
import { whyNoHold } from './unpaid-holds';

export type OrderDraft = { lines: UnreservedLine[] } & Pick<
  OrderRow,
  | 'cartUuid'
  | 'fingerprint'
  | 'customerId'
  | 'firstName'
  | 'lastName'
  | 'email'
  | 'phoneNumber'
  | 'deliveryMethod'
  | 'address'
  | 'couponCode'
  | 'subtotal'
  | 'discount'
  | 'deliveryFee'
  | 'total'
  | 'vat'
  | 'provider'
  | 'language'
> &
  Partial<Pick<OrderRow, 'subscriptionId' | 'subscriptionPeriod' | 'offSession' | 'networkHash'>>;

/** Every change of an order, with its effects. Each takes an order that the transaction has locked. */
export interface OrderLifecycle {
  /** Reserves stock and the code's use. Cash under its ceiling, or a total of 0.00, is placed at once. */
  create(tx: Db, draft: OrderDraft): Promise<OrderRow>;
  /** The provider has the money: places the order, revives it, or gives the money back. */
  receivePayment(tx: Db, order: OrderRow, status: 'authorised' | 'paid'): Promise<OrderRow>;
  advance(tx: Db, order: OrderRow, to: OrderStatus): Promise<OrderRow>;
  cancel(tx: Db, order: OrderRow, reason: CancelReason): Promise<OrderRow>;
  /** A refund of all that is left cancels an order whose goods are still in the shop. */
  refund(tx: Db, order: OrderRow, request: RefundRequest): Promise<OrderRow>;
  /** Saves a new account of the lines' units, and puts on sale those that have come back. */
  saveUnits(tx: Db, order: OrderRow, lines: OrderLine[]): Promise<OrderRow>;
}

const WHOLE_ORDER = {
  key: 'cancellation',
  reason: msg('Order cancelled'),
  reasonAr: 'تم إلغاء الطلب',
};

export function createLifecycle(
  core: Core,
  {
    invoices,
    emails,
    refunds,
    events,
    published,
    settings,
  }: {
    settings: ShopSettings;
    invoices: Invoices;
    emails: OrderEmails;
    refunds: Refunds;
    events: OrderEvents;
    published: PublishedEvents;
  },
): OrderLifecycle {
  const { clock } = core;

  async function promise(tx: Db, order: Pick<OrderDraft, 'deliveryMethod' | 'address'>, now: Date) {
    const rules = (await settings.read(tx)).delivery_rules;
    return promiseFor(rules, order.deliveryMethod, now, order.address?.emirate);
  }

  async function place(
    tx: Db,
    waiting: OrderRow,
    values: Partial<OrderRow> = {},
  ): Promise<OrderRow> {
    const now = clock.now();
    const order = await saveOrder(tx, waiting, {
      ...values,
      placedAt: now,
      ...(await promise(tx, waiting, now)),
    });
    const cart = await lockCart(tx, order.cartUuid);
    if (cart && !cart.closedAt) await checkOutCart(tx, cart, order, now);
    await emails.confirmation(tx, order, await invoices.invoice(tx, saleOf(order)));
    await events.emit('placed', tx, order);
    await published.placed(tx, order);
    if (waiting.status !== 'placed') await published.statusChanged(tx, order, waiting.status);
    return order;
  }

  /** Null if the shopper has ordered again or been erased, or the stock or the code's use has gone. */
  async function revive(tx: Db, order: OrderRow): Promise<OrderRow | null> {
    // Its subscription has taken the attempt as failed, and may have made another.
    if (order.subscriptionId !== null) return null;
    if (!order.email || (await wasOrderedAgain(tx, order))) return null;
    try {
      const lines = await tx.transaction((attempt) => reserve(attempt, core, order));
      const status = statusChange(order, 'placed', 'payment', clock.now());
      return await place(tx, order, { ...status, lines, cancelReason: null });
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }

  async function giveBack(tx: Db, late: OrderRow): Promise<OrderRow> {
    const order = mayRevive(late.cancelReason)
      ? await saveOrder(tx, late, { cancelReason: 'too_late' })
      : late;
    // Money that was really taken has to be on the books before it can come off them.
    if (order.paymentStatus === 'paid') await invoices.invoice(tx, saleOf(order));
    return refunds.request(tx, order, {
      ...WHOLE_ORDER,
      amount: order.total,
      reason: CANCEL_REASONS[order.cancelReason ?? 'too_late'].sentence,
    });
  }

  async function checkCashCeiling(
    tx: Db,
    { total, email, phoneNumber }: OrderDraft,
  ): Promise<void> {
    await lockCashOrders(tx);
    const refusal = await whyNoCash(tx, settings, { total, buyer: { email, phone: phoneNumber } });
    if (refusal) throw invalidField('payment_provider', refusal, 'cash_limit');
  }

  /** The goods' side of a cancellation. */
  async function release(tx: Db, before: OrderRow, cancelReason: CancelReason): Promise<OrderRow> {
    const { actor } = CANCEL_REASONS[cancelReason];
    const status = statusChange(before, 'cancelled', actor, clock.now());
    const order = await saveOrder(tx, before, { ...status, cancelReason });
    await returnUnits(tx, core, before, order);
    if (order.couponCode) await returnUse(tx, order.couponCode);
    await published.statusChanged(tx, order, before.status);
    return order;
  }

  return {
    async create(tx, draft) {
      const now = clock.now();
      const needsProvider = draft.provider !== PROVIDER.cash && draft.total > 0;
      const status = needsProvider ? 'pending_payment' : 'placed';
      const reserved = await reserve(tx, core, draft);
      if (draft.provider === PROVIDER.cash) await checkCashCeiling(tx, draft);
      const isHold = needsProvider && !draft.subscriptionId;
      const refusal =
        isHold && (await whyNoHold(tx, { email: draft.email, phone: draft.phoneNumber }));
      if (refusal) throw new Refusal(409, 'unpaid_limit', refusal);
      const [row] = await tx
        .insert(orders)
        .values({
          ...draft,
          lines: reserved,
          reference: newReference(),
          token: randomToken(),
          status,
          timeline: [{ status, at: now.toISOString() }],
          provider: needsProvider ? draft.provider : PROVIDER.cash,
          paymentStatus: draft.total === 0 ? 'paid' : 'unpaid',
          ...(await promise(tx, draft, now)),
          reconcileAt: needsProvider ? now : null,
          createdAt: now,
        })
        .returning();
      const order = row as OrderRow;
      if (!needsProvider) return place(tx, order);
      const lines = order.lines.map(({ variantId, quantity }) => ({ variantId, quantity }));
      if (order.cartUuid)
        await holdCart(tx, order.cartUuid, order.reference, {
          lines,
          couponCode: order.couponCode,
        });
      return order;
    },

    async receivePayment(tx, before, status) {
      const order = await saveOrder(tx, before, {
        // A part may have been given back while the money was only authorised.
        ...(before.refunded === 0 && paymentChange(before, status)),
        capture: status === 'authorised' ? 'due' : null,
        ...(before.paymentProblem?.step === 'capture' && { paymentProblem: null }),
      });
      if (before.paymentStatus !== 'unpaid') return order;
      if (order.status === 'pending_payment') {
        return place(tx, order, statusChange(order, 'placed', 'payment', clock.now()));
      }
      return (
        (mayRevive(order.cancelReason) ? await revive(tx, order) : null) ?? giveBack(tx, order)
      );
    },

    async advance(tx, before, to) {
      if (before.status === to) return before;
      if (to !== 'placed' && hasNothingToSend(before, await refundsOf(tx, before))) {
        const message = 'Everything in this order has been refunded, so it can only be cancelled';
        throw new Refusal(409, 'nothing_to_send', message);
      }
      const collectsCash = to === 'delivered' && before.paymentStatus === 'unpaid';
      const order = await saveOrder(tx, before, {
        ...statusChange(before, to, 'operator', clock.now()),
        ...(isInShop(before) && !isInShop({ status: to }) && { lines: markLeftOut(before) }),
        ...(collectsCash && paymentChange(before, 'paid')),
      });
      await published.statusChanged(tx, order, before.status);
      if (to === 'dispatched') await emails.dispatch(tx, order);
      if (to === 'ready_for_pickup') await emails.pickup(tx, order);
      if (to !== 'pending_payment' && to !== 'placed') await events.emit(to, tx, order);
      return order;
    },

    async cancel(tx, before, cancelReason) {
      if (before.status === 'cancelled') return before;
      let order = await release(tx, before, cancelReason);
      if (before.status === 'pending_payment') {
        if (order.cartUuid) await releaseCart(tx, order.cartUuid);
      } else {
        const wasUnpaid = order.paymentStatus === 'unpaid';
        const note = wasUnpaid
          ? await invoices.credit(tx, order.reference, { ...WHOLE_ORDER, amount: order.total })
          : null;
        const amount = await refundable(tx, order);
        await emails.cancellation(tx, order, note);
        if (amount > 0) order = await refunds.request(tx, order, { ...WHOLE_ORDER, amount });
      }
      await events.emit('cancelled', tx, order);
      return order;
    },

    async refund(tx, before, request) {
      const endsOrder = isInShop(before) && request.amount === (await refundable(tx, before));
      if (!endsOrder) return refunds.request(tx, before, request);
      const cancelled = await release(tx, before, 'refunded');
      const order = await refunds.request(tx, cancelled, { ...request, isAnnounced: true });
      await emails.refundedInFull(tx, order, (await refundsOf(tx, order)).at(-1) as RefundRow);
      await events.emit('cancelled', tx, order);
      return order;
    },

    async saveUnits(tx, before, lines) {
      const order = await saveOrder(tx, before, { lines });
      await returnUnits(tx, core, before, order);
      return order;
    },
  };
}
