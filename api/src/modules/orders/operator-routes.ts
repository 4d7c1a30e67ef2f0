import { eq } from 'drizzle-orm';
import {
  getAnyOrder,
  listAllOrders,
  refundOrder,
  setOrderStatus,
} from '@afiya/contracts/backoffice/orders';
import { toFils } from '@afiya/contracts/common/amounts';
import type { Core } from '../../core';
import type { Db } from '../../database/database';
import { notFound } from '../../http/refusal';
import { randomToken } from '../../secrets';
import type { Lifecycle } from './lifecycle';
import type { Reading } from './reading';
import type { Refunds } from './refunds';
import { findOrder, lockOrder } from './store';
import { orders, type OrderRow } from './tables';

export function serveOperatorRoutes(
  { routes, db }: Core,
  { advance, cancel, view, list }: Lifecycle & Reading,
  refunds: Refunds,
): void {
  async function find(reference: string): Promise<OrderRow> {
    const order = await findOrder(db, reference);
    if (!order) throw notFound('Order not found');
    return order;
  }

  async function change(reference: string, work: (tx: Db, order: OrderRow) => Promise<OrderRow>) {
    const order = await find(reference);
    return {
      data: await view(
        db,
        await db.transaction(async (tx) => work(tx, await lockOrder(tx, order))),
      ),
    };
  }

  routes.serve(listAllOrders, ({ query }) =>
    list(db, query.status && eq(orders.status, query.status), query),
  );

  routes.serve(getAnyOrder, async ({ params }) => ({
    data: await view(db, await find(params.reference)),
  }));

  routes.serve(setOrderStatus, ({ params, body: { status } }) =>
    change(params.reference, (tx, order) =>
      status === 'cancelled' ? cancel(tx, order, 'operator') : advance(tx, order, status),
    ),
  );

  routes.serve(refundOrder, ({ params, body }) =>
    change(params.reference, (tx, order) =>
      refunds.request(tx, order, {
        key: body.idempotency_key ?? randomToken(),
        amount: body.amount && toFils(body.amount),
        reason: body.reason,
      }),
    ),
  );
}
