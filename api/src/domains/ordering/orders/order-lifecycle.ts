import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { randomToken } from '../../../core/secrets';
import type { ShopSettings } from '../../../core/shop-settings';
import type { StockCause } from '../../catalog';
import { checkOutCart, holdCart, lockCart, releaseCart } from '../carts/cart-store';
import { promiseFor } from '../delivery/delivery-promise';
import { boughtLines, withoutGift } from '../gifts/gift-lines';
import type { TaxDocument } from '../invoices/invoice-tables';
import type { Invoices } from '../invoices/invoices';
import { returnUse } from '../promotions/coupons';
import { checkCustomerLimits } from '../promotions/customer-limits';
import { lockCashOrders, whyNoCash } from './cash-ceiling';
import { isInShop } from './line-units';
import type { OrderEmails } from './order-emails';
import type { OrderEvents } from './order-events';
import { paidOf } from './order-money';
import { newReference } from './order-reference';
import { saleOf } from './order-sale';
import {
  paymentChange,
  saveOrder,
  statusChange,
  wasOrderedAgain,
  withActivity,
} from './order-store';
import { batchIdsOf, orders, type OrderLine, type OrderRow, type RefundRow } from './order-tables';
import { CANCEL_REASONS, mayRevive, type CancelReason } from './order-transitions';
import type { PublishedEvents } from './published-events';
import { refundable, refundsOf, type RefundRequest, type Refunds } from './refunds';
import { reserve, returnUnits, type SeenBatches, type UnreservedLine } from './stock-reservation';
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
  Partial<
    Pick<
      OrderRow,
      | 'subscriptionId'
      | 'subscriptionPeriod'
      | 'offSession'
      | 'networkHash'
      | 'source'
      | 'note'
      | 'cashFee'
      | 'waivedFee'
      | 'payBy'
      | 'activity'
      | 'awaitsErasure'
    >
  >;

/** For an order that staff make. */
export type Maker = Pick<StockCause, 'kind' | 'actor'>;

/** Every change of an order, with its effects. Each takes an order that the transaction has locked. */
export interface OrderLifecycle {
  /** Reserves stock and the code's use. Cash under its ceiling, or a total of 0.00, is placed at once. */
  create(tx: Db, draft: OrderDraft, maker?: Maker): Promise<OrderRow>;
  /** The provider has the money: places the order, revives it, or gives the money back. */
  receivePayment(tx: Db, order: OrderRow, status: 'authorised' | 'paid'): Promise<OrderRow>;
  /** Calls the sale off. A parcel that `came_back` leaves the order returned, and not cancelled. */
  cancel(tx: Db, order: OrderRow, reason: CancelReason, by?: string): Promise<OrderRow>;
  /** A refund of all that is left cancels an order whose goods are still in the shop. */
  refund(tx: Db, order: OrderRow, request: RefundRequest): Promise<OrderRow>;
  /** Saves a new account of the lines' units, and puts on sale those that have come back. */
  saveUnits(
    tx: Db,
    order: OrderRow,
    lines: OrderLine[],
    by: string,
    seen?: SeenBatches,
  ): Promise<OrderRow>;
}

const WHOLE_ORDER = {
  key: 'cancellation',
  reason: msg('Order cancelled'),
  reasonAr: 'تم إلغاء الطلب',
};

const CAME_BACK = {
  ...WHOLE_ORDER,
  reason: msg('The parcel came back undelivered'),
  reasonAr: 'عادت الشحنة دون تسليم',
};

const wholeOrder = ({ status }: OrderRow) => (status === 'returned' ? CAME_BACK : WHOLE_ORDER);
const endOf = (reason: CancelReason) => (reason === 'came_back' ? 'returned' : 'cancelled');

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
    if (cart && !cart.closedAt)
      await checkOutCart(tx, cart, { ...order, lines: boughtLines(order.lines) }, now);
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
    const placed = await placeAgain(tx, order, {});
    if (placed || !order.lines.some(({ gift }) => gift)) return placed;
    // What was paid for is not given up for the sake of a gift.
    const title = 'The free gift had run out when the payment arrived';
    return placeAgain(tx, order, {
      ...withoutGift(order),
      ...withActivity(order, clock.now(), { by: 'the shop', kind: 'payment', title }),
    });
  }

  async function placeAgain(
    tx: Db,
    order: OrderRow,
    changes: Partial<OrderRow>,
  ): Promise<OrderRow | null> {
    try {
      const lines = await tx.transaction(async (attempt) => {
        const cause = { kind: 'sale', reference: order.reference, actor: 'the shopper' } as const;
        const reserved = await reserve(attempt, core, { ...order, ...changes }, cause);
        await checkCustomerLimits(attempt, order);
        return reserved;
      });
      const status = statusChange(order, 'placed', 'payment', clock.now());
      return await place(tx, order, { ...changes, ...status, lines, cancelReason: null });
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

  async function checkCash(
    tx: Db,
    { total, email, phoneNumber, address }: OrderDraft,
  ): Promise<void> {
    await lockCashOrders(tx);
    const buyer = { email, phone: phoneNumber };
    const refusal = await whyNoCash(tx, settings, { total, buyer, emirate: address?.emirate });
    if (refusal) throw invalidField('payment_provider', refusal, 'cash_limit');
  }

  /** Takes off the books what was invoiced and will now never be paid. */
  function creditUnpaid(tx: Db, order: OrderRow): Promise<TaxDocument | null> | null {
    const amount = order.total - paidOf(order);
    return amount > 0
      ? invoices.credit(tx, order.reference, { ...wholeOrder(order), amount })
      : null;
  }

  /** The goods' side of a cancellation. */
  async function release(
    tx: Db,
    before: OrderRow,
    cancelReason: CancelReason,
    by?: string | null,
  ): Promise<OrderRow> {
    const { actor } = CANCEL_REASONS[cancelReason];
    const status = statusChange(before, endOf(cancelReason), actor, clock.now(), by ? { by } : {});
    const order = await returnUnits(
      tx,
      core,
      [before, await saveOrder(tx, before, { ...status, cancelReason })],
      by ?? (actor === 'shopper' ? 'the shopper' : 'the shop'),
    );
    if (order.couponCode) await returnUse(tx, order.couponCode);
    await published.statusChanged(tx, order, before.status);
    return order;
  }

  return {
    async create(tx, draft, maker) {
      const now = clock.now();
      const needsProvider = draft.provider !== PROVIDER.cash && draft.total > 0;
      const status = needsProvider ? 'pending_payment' : 'placed';
      const reference = newReference();
      const actor = draft.subscriptionId ? 'a subscription' : 'the shopper';
      const reserved = await reserve(tx, core, draft, { kind: 'sale', actor, ...maker, reference });
      if (draft.provider === PROVIDER.cash) await checkCash(tx, draft);
      const isHold = needsProvider && !draft.subscriptionId;
      const refusal =
        isHold && (await whyNoHold(tx, { email: draft.email, phone: draft.phoneNumber }));
      if (refusal) throw new Refusal(409, 'unpaid_limit', refusal);
      // Last of all, so that nobody can ask about an address without placing an order for it.
      await checkCustomerLimits(tx, draft);
      const [row] = await tx
        .insert(orders)
        .values({
          ...draft,
          lines: reserved,
          batchIds: batchIdsOf(reserved),
          reference,
          token: randomToken(),
          status,
          timeline: [{ status, at: now.toISOString(), by: maker?.actor }],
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
          ...(order.batchIds.length > 0 && {
            batches: reserved.flatMap((line) => line.batches ?? []),
          }),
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

    async cancel(tx, before, cancelReason, by) {
      if (before.status === endOf(cancelReason)) return before;
      let order = await release(tx, before, cancelReason, by);
      if (before.status === 'pending_payment') {
        if (order.cartUuid) await releaseCart(tx, order.cartUuid);
        // Whoever was sent a payment link was told that the order is held.
        if (order.payBy) await emails.cancellation(tx, order, null);
      } else {
        const note = await creditUnpaid(tx, order);
        const amount = await refundable(tx, order);
        await emails.cancellation(tx, order, note);
        if (amount > 0)
          order = await refunds.request(tx, order, { ...wholeOrder(order), amount, by });
      }
      await events.emit('cancelled', tx, order);
      return order;
    },

    async refund(tx, before, request) {
      const endsOrder = isInShop(before) && request.amount === (await refundable(tx, before));
      if (!endsOrder) return refunds.request(tx, before, request);
      const cancelled = await release(tx, before, 'refunded', request.by);
      await creditUnpaid(tx, cancelled);
      const order = await refunds.request(tx, cancelled, { ...request, isAnnounced: true });
      const first = (await refundsOf(tx, order)).find(
        ({ key }) => key === request.key,
      ) as RefundRow;
      await emails.refundedInFull(tx, order, { ...first, amount: request.amount });
      await events.emit('cancelled', tx, order);
      return order;
    },

    async saveUnits(tx, before, lines, by, seen) {
      return returnUnits(tx, core, [before, await saveOrder(tx, before, { lines })], by, seen);
    },
  };
}
