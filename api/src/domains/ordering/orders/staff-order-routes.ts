import {
  getAnyOrder,
  listAllOrders,
  refundOrder,
  restockOrder,
  setOrderStatus,
  type ManagedOrder,
} from '@afiya/contracts/backoffice/orders';
import { toFils } from '@afiya/contracts/common/amounts';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import type { Identity } from '../../../core/http/access';
import { notFound } from '../../../core/http/refusal';
import { formatAed } from '../../../core/money/format-money';
import { randomToken, sha256 } from '../../../core/secrets';
import { countUnits, isInShop } from './line-units';
import { listOrders } from './list-orders';
import type { OrderLifecycle } from './order-lifecycle';
import { changeOrder, findOrder, lockOrder } from './order-store';
import type { OrderRow, RefundedLine } from './order-tables';
import { refundsOf } from './refunds';
import type { ViewManaged } from './staff-order-view';
import { planRefund, planRestock } from './staff-refunds';

interface Uses extends OrderLifecycle {
  viewManaged: ViewManaged;
  checkPayment(order: OrderRow): Promise<void>;
}

const REFUND_CONFLICT = {
  message:
    "Your earlier refund went through, so this different one was not made. Check the order's history before you refund more",
};

const asUnits = (lines: { variant_id: number; quantity: number }[]): RefundedLine[] =>
  lines.map(({ variant_id, quantity }) => ({ variantId: variant_id, quantity }));

function restockedInWords(before: OrderRow, after: OrderRow): string {
  const count = countUnits(after, 'restocked') - countUnits(before, 'restocked');
  return `${count} ${count === 1 ? 'unit' : 'units'} back in stock`;
}

/** A document's link holds the shopper's token, with which a key that only reads could cancel. */
function forReader(order: ManagedOrder, who: Identity | null): ManagedOrder {
  const onlyReads = who?.kind === 'key' && !who.scopes.includes('orders:write');
  return onlyReads ? { ...order, documents: [] } : order;
}

export function serveOperatorRoutes({ routes, db }: Core, uses: Uses): void {
  const { advance, cancel, refund, saveUnits, viewManaged } = uses;

  async function find(on: Db, reference: string): Promise<OrderRow> {
    const order = await findOrder(on, reference);
    if (!order) throw notFound('Order not found');
    return order;
  }

  const answer = async (on: Db, order: OrderRow) => ({
    data: (await viewManaged(on, [order]))[0] as ManagedOrder,
  });
  const refresh = async (tx: Db, { data }: { data: ManagedOrder }) =>
    answer(tx, await find(tx, data.reference_number));

  routes.serve(listAllOrders, async ({ query, identity }) => {
    const { rows, meta } = await listOrders(db, query);
    return { data: (await viewManaged(db, rows)).map((order) => forReader(order, identity)), meta };
  });

  routes.serve(getAnyOrder, async ({ params, identity }) => {
    const { data } = await answer(db, await find(db, params.reference));
    return { data: forReader(data, identity) };
  });

  routes.serve(setOrderStatus, async ({ params, body: { status }, logAs }) => {
    const stale = await find(db, params.reference);
    if (isInShop(stale) && !isInShop({ status }) && status !== 'cancelled')
      await uses.checkPayment(stale);
    const order = await changeOrder(db, stale, (tx, locked) => {
      const words = status === 'placed' ? 'not yet packed' : status.replaceAll('_', ' ');
      const already = locked.status === status ? ', which it was already' : '';
      logAs(`Marked order ${locked.reference} as ${words}${already}`);
      return status === 'cancelled' ? cancel(tx, locked, 'operator') : advance(tx, locked, status);
    });
    return answer(db, order);
  });

  routes.serveInTransaction(
    refundOrder,
    async ({ tx, params, body, logAs, idempotencyKey = randomToken() }) => {
      const before = await lockOrder(tx, await find(tx, params.reference));
      const { reason, delivery = false, restock = false } = body;
      const earlier = await refundsOf(tx, before);
      // The router forgets a key after two days, and money must not go twice even then.
      const key = sha256(idempotencyKey);
      if (earlier.some((each) => each.key === key || each.key === idempotencyKey)) {
        logAs(`Sent a refund of order ${before.reference} again, which changed nothing`);
        return answer(tx, before);
      }
      const { refundedUnits, lines, ...money } = planRefund(before, earlier, {
        amount: body.amount && toFils(body.amount),
        lines: body.lines && asUnits(body.lines),
        delivery,
        restock,
      });
      const { amount } = money;
      let order = await saveUnits(tx, before, lines);
      if (amount > 0)
        order = await refund(tx, order, { ...money, key, reason, lines: refundedUnits });
      const goods = restock ? `, with ${restockedInWords(before, order)}` : '';
      const ending = order.status === before.status ? '' : ', which cancelled it';
      logAs(
        `Refunded ${formatAed(amount)} of order ${order.reference}${goods}${ending}: ${reason}`,
      );
      return answer(tx, order);
    },
    { refresh, conflict: REFUND_CONFLICT },
  );

  routes.serveInTransaction(
    restockOrder,
    async ({ tx, params, body, logAs }) => {
      const before = await lockOrder(tx, await find(tx, params.reference));
      const lines = planRestock(before, await refundsOf(tx, before), asUnits(body.lines));
      const order = await saveUnits(tx, before, lines);
      logAs(`Put ${restockedInWords(before, order)} from order ${order.reference}`);
      return answer(tx, order);
    },
    { refresh },
  );
}
