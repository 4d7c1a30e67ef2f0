import { and, desc, eq } from 'drizzle-orm';
import {
  getAnyOrder,
  listAllOrders,
  refundOrder,
  setOrderStatus,
  type ManagedOrder,
} from '@afiya/contracts/backoffice/orders';
import { toFils } from '@afiya/contracts/common/amounts';
import type { Core } from '../../core';
import type { Db } from '../../database/database';
import { pageOf } from '../../database/lists';
import { notFound } from '../../http/refusal';
import { formatAed } from '../../money/format';
import { randomToken } from '../../secrets';
import type { Lifecycle } from './lifecycle';
import { restock, worthOf } from './line-refunds';
import type { ViewManaged } from './managed-view';
import { refundable, refundsOf, type Refunds } from './refunds';
import { matching } from './search';
import { findOrder, lockOrder } from './store';
import { orders, type OrderRow } from './tables';

export function serveOperatorRoutes(
  { routes, db, changes }: Core,
  { advance, cancel, viewManaged }: Lifecycle & { viewManaged: ViewManaged },
  refunds: Refunds,
): void {
  async function find(reference: string): Promise<OrderRow> {
    const order = await findOrder(db, reference);
    if (!order) throw notFound('Order not found');
    return order;
  }

  const answer = async (order: OrderRow) => ({
    data: (await viewManaged(db, [order]))[0] as ManagedOrder,
  });

  async function change(reference: string, work: (tx: Db, order: OrderRow) => Promise<OrderRow>) {
    const order = await find(reference);
    return answer(await db.transaction(async (tx) => work(tx, await lockOrder(tx, order))));
  }

  routes.serve(listAllOrders, async ({ query }) => {
    const where = and(
      query.status && eq(orders.status, query.status),
      query.delivery_method && eq(orders.deliveryMethod, query.delivery_method),
      matching(query.q),
    );
    const { rows, meta } = await pageOf(
      db.select().from(orders).where(where).orderBy(desc(orders.id)),
      await db.$count(orders, where),
      query,
    );
    return { data: await viewManaged(db, rows), meta };
  });

  routes.serve(getAnyOrder, async ({ params }) => answer(await find(params.reference)));

  routes.serve(setOrderStatus, ({ params, body: { status }, logAs }) =>
    change(params.reference, (tx, order) => {
      logAs(`Marked order ${order.reference} as ${status.replaceAll('_', ' ')}`);
      return status === 'cancelled' ? cancel(tx, order, 'operator') : advance(tx, order, status);
    }),
  );

  routes.serve(refundOrder, ({ params, body, logAs, idempotencyKey: key = randomToken() }) =>
    change(params.reference, async (tx, order) => {
      const { reason, delivery = false } = body;
      const earlier = await refundsOf(tx, order);
      if (earlier.some((refund) => refund.key === key)) {
        logAs(`Sent a refund of order ${order.reference} again, which changed nothing`);
        return order;
      }
      const lines = (body.lines ?? []).map(({ variant_id, quantity }) => ({
        variantId: variant_id,
        quantity,
      }));
      const stated = body.amount ? toFils(body.amount) : await refundable(tx, order);
      const namesParts = body.lines !== undefined || delivery;
      const amount = namesParts ? worthOf(order, earlier, { lines, delivery }) : stated;
      const restocked = body.restock ? await restock(tx, changes, order, lines) : order;
      logAs(`Refunded ${formatAed(amount)} of order ${order.reference}: ${reason}`);
      return refunds.request(tx, restocked, { key, amount, reason, lines, delivery });
    }),
  );
}
