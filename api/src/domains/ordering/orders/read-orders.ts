import type { Order, OrderPage } from '@afiya/contracts/cart-checkout/order';
import { and, eq, isNotNull, ne, or, type SQL } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { pageOf, type Paging } from '../../../core/database/list-queries';
import type { Translator } from '../../../core/language/translator';
import { sum } from '../../../core/money/allocation';
import { readKnownBatches } from '../batches/batch-orders';
import type { Invoices } from '../invoices/invoices';
import type { DescribePayment } from '../payments-port';
import type { ReturnWindow } from '../returns/return-units';
import { NEWEST_FIRST, orders, type OrderRow } from './order-tables';
import { viewOrder } from './order-view';
import { waitingRefunds } from './refunds';

export interface OrderReader {
  view(db: Db, order: OrderRow, t: Translator): Promise<Order>;
  /** Newest first. */
  list(db: Db, where: SQL | undefined, t: Translator, paging: Paging): Promise<OrderPage>;
  /** Leaves out attempts to pay that came to nothing. */
  listFor(db: Db, customerId: number, t: Translator, paging?: Paging): Promise<OrderPage>;
}

export interface ViewSources {
  invoices: Invoices;
  describePayment: DescribePayment;
  returnWindow(db: Db): Promise<ReturnWindow>;
}

const cameToSomething = or(isNotNull(orders.placedAt), ne(orders.paymentStatus, 'unpaid'));

export function createOrderReader({
  invoices,
  describePayment,
  returnWindow,
}: ViewSources): OrderReader {
  async function viewAll(db: Db, rows: OrderRow[], t: Translator): Promise<Order[]> {
    const documents = await invoices.of(
      db,
      rows.map(({ reference }) => reference),
    );
    const waiting = await waitingRefunds(
      db,
      rows.map(({ id }) => id),
    );
    const window = await returnWindow(db);
    const batches = await readKnownBatches(db, rows, window.now);
    return rows.map((row) => {
      const own = waiting.filter(({ reference }) => reference === row.reference);
      const refunding = sum(own.map(({ amount }) => amount));
      return viewOrder(row, t, { documents, refunding, describePayment, window, batches });
    });
  }

  const list: OrderReader['list'] = async (db, where, t, paging) => {
    const { rows, meta } = await pageOf(
      db
        .select()
        .from(orders)
        .where(where)
        .orderBy(...NEWEST_FIRST),
      await db.$count(orders, where),
      paging,
    );
    return { data: await viewAll(db, rows, t), meta };
  };
  return {
    list,
    view: async (db, order, t) => (await viewAll(db, [order], t))[0] as Order,
    listFor: (db, customerId, t, paging = {}) =>
      list(db, and(eq(orders.customerId, customerId), cameToSomething), t, paging),
  };
}
