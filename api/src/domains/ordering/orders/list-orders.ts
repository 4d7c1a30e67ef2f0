import type { OrderQueue } from '@afiya/contracts/backoffice/orders';
import type { DeliveryMethod, OrderStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import type { PageMeta } from '@afiya/contracts/common/paging';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { pageOf, type Paging } from '../../../core/database/list-queries';
import { countOrders } from './order-counts';
import { QUEUES } from './order-queues';
import { normaliseReference } from './order-reference';
import { matching } from './order-search';
import { NEWEST_FIRST, orders, type OrderRow } from './order-tables';

interface OrderFilter extends Paging {
  queue?: OrderQueue;
  status?: OrderStatus;
  delivery_method?: DeliveryMethod;
  q?: string;
  references?: string[];
}

/** One page of the orders that staff ask for, newest first unless it is a queue. */
export async function listOrders(
  db: Db,
  filter: OrderFilter,
): Promise<{ rows: OrderRow[]; meta: PageMeta }> {
  const { status, delivery_method: method, q, references } = filter;
  const queue = filter.queue && QUEUES[filter.queue];
  const where = and(
    queue?.where,
    status && eq(orders.status, status),
    method && eq(orders.deliveryMethod, method),
    matching(q),
    references && inArray(orders.reference, references.map(normaliseReference)),
  );
  // Ordered by the column itself, a search would walk back through all orders and not use its index.
  const searched = [desc(sql`${orders.createdAt} + interval '0'`), desc(orders.id)];
  const orderBy = queue?.orderBy ?? (q ? searched : NEWEST_FIRST);
  return pageOf(
    db
      .select()
      .from(orders)
      .where(where)
      .orderBy(...orderBy),
    await (queue || q || references ? db.$count(orders, where) : countOrders(db, status, method)),
    filter,
  );
}
