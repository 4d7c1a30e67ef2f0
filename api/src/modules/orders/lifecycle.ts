import { PROVIDER, type OrderStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Core } from '../../core';
import type { Db } from '../../database/database';
import { promisedBy } from '../../delivery/promise';
import { Refusal } from '../../http/refusal';
import { randomToken } from '../../secrets';
import { checkOutCart, holdCart, lockCart, releaseCart } from '../carts';
import type { Invoices } from '../invoices';
import type { OrderEvents } from './events';
import type { Letters } from './letters';
import { newReference } from './reference';
import { refundable, type Refunds } from './refunds';
import { release, reserve, type UnreservedLine } from './reservation';
import { saleOf } from './sale';
import { paymentChange, saveOrder, statusChange, wasOrderedAgain } from './store';
import { orders, type OrderRow } from './tables';
import { CANCEL_REASONS, mayRevive, type CancelReason } from './transitions';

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
> &
  Partial<Pick<OrderRow, 'subscriptionId' | 'subscriptionPeriod' | 'offSession'>>;

/** Every change of an order, with its effects. Each takes an order that the transaction has locked. */
export interface Lifecycle {
  /** Reserves stock and the code's use. Cash, or a total of 0.00, is placed at once. */
  create(tx: Db, draft: OrderDraft): Promise<OrderRow>;
  /** The provider has the money: places the order, revives it, or gives the money back. */
  receivePayment(tx: Db, order: OrderRow, status: 'authorised' | 'paid'): Promise<OrderRow>;
  advance(tx: Db, order: OrderRow, to: OrderStatus): Promise<OrderRow>;
  cancel(tx: Db, order: OrderRow, reason: CancelReason): Promise<OrderRow>;
}

const WHOLE_ORDER = { key: 'cancellation', reason: 'Order cancelled', reasonAr: 'تم إلغاء الطلب' };

export function createLifecycle(
  { clock, changes }: Core,
  {
    invoices,
    letters,
    refunds,
    events,
  }: { invoices: Invoices; letters: Letters; refunds: Refunds; events: OrderEvents },
): Lifecycle {
  async function place(
    tx: Db,
    waiting: OrderRow,
    values: Partial<OrderRow> = {},
  ): Promise<OrderRow> {
    const now = clock.now();
    const order = await saveOrder(tx, waiting, {
      ...values,
      placedAt: now,
      promisedBy: promisedBy(waiting.deliveryMethod, now),
    });
    const cart = await lockCart(tx, order.cartUuid);
    if (cart && !cart.closedAt) await checkOutCart(tx, cart, order, now);
    await letters.confirmation(tx, order, await invoices.invoice(tx, saleOf(order)));
    await events.emit('placed', tx, order);
    return order;
  }

  /** Null if the shopper has ordered again or been erased, or the stock or the code's use has gone. */
  async function revive(tx: Db, order: OrderRow): Promise<OrderRow | null> {
    // Its subscription has taken the attempt as failed, and may have made another.
    if (order.subscriptionId !== null) return null;
    if (!order.email || (await wasOrderedAgain(tx, order))) return null;
    try {
      const lines = await tx.transaction((attempt) => reserve(attempt, changes, order));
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
      reason: CANCEL_REASONS[order.cancelReason ?? 'too_late'].sentence,
    });
  }

  return {
    async create(tx, draft) {
      const now = clock.now();
      const needsProvider = draft.provider !== PROVIDER.cash && draft.total > 0;
      const status = needsProvider ? 'pending_payment' : 'placed';
      const [row] = await tx
        .insert(orders)
        .values({
          ...draft,
          lines: await reserve(tx, changes, draft),
          reference: newReference(),
          token: randomToken(),
          status,
          timeline: [{ status, at: now.toISOString() }],
          provider: needsProvider ? draft.provider : PROVIDER.cash,
          paymentStatus: draft.total === 0 ? 'paid' : 'unpaid',
          promisedBy: promisedBy(draft.deliveryMethod, now),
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
      const order = await saveOrder(tx, before, paymentChange(before, status));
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
      const collectsCash = to === 'delivered' && before.paymentStatus === 'unpaid';
      const order = await saveOrder(tx, before, {
        ...statusChange(before, to, 'operator', clock.now()),
        ...(collectsCash && paymentChange(before, 'paid')),
      });
      if (to === 'dispatched') await letters.dispatch(tx, order);
      if (to === 'ready_for_pickup') await letters.pickup(tx, order);
      if (to !== 'pending_payment') await events.emit(to, tx, order);
      return order;
    },

    async cancel(tx, before, cancelReason) {
      if (before.status === 'cancelled') return before;
      const status = statusChange(
        before,
        'cancelled',
        CANCEL_REASONS[cancelReason].actor,
        clock.now(),
      );
      let order = await saveOrder(tx, before, { ...status, cancelReason });
      await release(tx, changes, order);
      if (before.status === 'pending_payment') {
        if (order.cartUuid) await releaseCart(tx, order.cartUuid);
      } else {
        const wasUnpaid = order.paymentStatus === 'unpaid';
        const note = wasUnpaid
          ? await invoices.credit(tx, order.reference, { ...WHOLE_ORDER, amount: order.total })
          : null;
        await letters.cancellation(tx, order, note);
        if ((await refundable(tx, order)) > 0)
          order = await refunds.request(tx, order, WHOLE_ORDER);
      }
      await events.emit('cancelled', tx, order);
      return order;
    },
  };
}
