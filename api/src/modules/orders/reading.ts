import { and, desc, eq, isNotNull, ne, or, type SQL } from 'drizzle-orm';
import type { Order, OrderPage } from '@afiya/contracts/cart-checkout/order';
import type { Db } from '../../database/database';
import type { Invoices } from '../invoices';
import { orders, type OrderRow } from './tables';
import { viewOrder } from './view';

interface Paging {
  page?: number;
  per_page?: number;
}

export interface Reading {
  view(db: Db, order: OrderRow): Promise<Order>;
  /** Newest first. */
  list(db: Db, where: SQL | undefined, paging: Paging): Promise<OrderPage>;
  /** Leaves out attempts to pay that came to nothing. */
  listFor(db: Db, customerId: number, paging?: Paging): Promise<OrderPage>;
}

const cameToSomething = or(isNotNull(orders.placedAt), ne(orders.paymentStatus, 'unpaid'));

export function createReading(invoices: Invoices): Reading {
  const list: Reading['list'] = async (db, where, { page = 1, per_page = 24 }) => {
    const total = await db.$count(orders, where);
    const rows = await db
      .select()
      .from(orders)
      .where(where)
      .orderBy(desc(orders.id))
      .limit(per_page)
      .offset((page - 1) * per_page);
    const documents = await invoices.of(
      db,
      rows.map(({ reference }) => reference),
    );
    return {
      data: rows.map((row) => viewOrder(row, documents)),
      meta: {
        current_page: page,
        last_page: Math.max(1, Math.ceil(total / per_page)),
        per_page,
        total,
      },
    };
  };
  return {
    list,
    view: async (db, order) => viewOrder(order, await invoices.of(db, [order.reference])),
    listFor: (db, customerId, paging = {}) =>
      list(db, and(eq(orders.customerId, customerId), cameToSomething), paging),
  };
}
