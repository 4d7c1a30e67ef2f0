import { isNotNull, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { orders } from '../orders/order-tables';

/**
 * A subquery of the imported orders of some days that were not cancelled, net of their refunds. Its
 * columns are `day`, `total`, `vat`, `discount`, `emirate`, `paid_with`, `code` and `lines`.
 */
export function pastSales(from: string, to: string): SQL {
  const { createdAt, total, refunded } = orders;
  const [start, end] = [`${from}T00:00:00+04:00`, `${to}T24:00:00+04:00`];
  return sql`(
    select (${createdAt} at time zone 'UTC' + interval '4 hours')::date as day, ${total} - ${refunded} as total,
      coalesce(${orders.vat} * (${total} - ${refunded}) / nullif(${total}, 0), 0) as vat, ${orders.discount} as discount,
      ${orders.address} ->> 'emirate' as emirate, ${orders.past} ->> 'paidWith' as paid_with, ${orders.couponCode} as code, ${orders.lines} as lines
    from ${orders}
    where ${orders.formerNumber} is not null and ${orders.status} <> 'cancelled'
      and ${createdAt} >= ${start}::timestamptz and ${createdAt} < ${end}::timestamptz) as past`;
}

export async function hasPastOrders(db: Db): Promise<boolean> {
  return (
    (
      await db
        .select({ id: orders.id })
        .from(orders)
        .where(isNotNull(orders.formerNumber))
        .orderBy(orders.formerNumber)
        .limit(1)
    ).length > 0
  );
}
