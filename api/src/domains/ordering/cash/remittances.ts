import {
  listCashOwed,
  listRemittances,
  recordRemittance,
  undoRemittance,
  type CashOwed,
  type Remittance,
} from '@afiya/contracts/backoffice/cash';
import { MAX_SELECTED_ORDERS } from '@afiya/contracts/backoffice/orders';
import { fromFils, toFils } from '@afiya/contracts/common/amounts';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { pageOf } from '../../../core/database/list-queries';
import { actorName } from '../../../core/http/access';
import { invalidField, notFound, Refusal } from '../../../core/http/refusal';
import { sum } from '../../../core/money/allocation';
import { formatAed } from '../../../core/money/format-money';
import { isCourier } from '../fulfilment/parcels';
import { normaliseReference } from '../orders/order-reference';
import { orders, type OrderRow } from '../orders/order-tables';
import { remittances } from './cash-tables';

export const isCashOwed = sql`(${orders.cashWithCourier} > 0 and ${orders.remittanceId} is null)`;

const view = ({
  collected,
  received,
  at,
  ...rest
}: typeof remittances.$inferSelect): Remittance => ({
  ...rest,
  at: at.toISOString(),
  collected: fromFils(collected),
  received: fromFils(received),
});

async function readOwed(db: Db): Promise<CashOwed[]> {
  const debts = await db
    .select({
      courier: sql<string>`min(${orders.courier})`,
      total: sql`sum(${orders.cashWithCourier})`.mapWith(Number),
      count: sql`count(*)`.mapWith(Number),
    })
    .from(orders)
    .where(isCashOwed)
    .groupBy(sql`lower(${orders.courier})`)
    .orderBy(sql`2 desc, 1`);
  const owed: CashOwed[] = [];
  for (const { courier, total, count } of debts) {
    const rows = await db
      .select({
        reference: orders.reference,
        tracking_number: orders.trackingNumber,
        delivered_at: sql<string>`${orders.timeline} -> -1 ->> 'at'`,
        amount: orders.cashWithCourier,
      })
      .from(orders)
      .where(and(isCashOwed, isCourier(orders.courier, courier)))
      .orderBy(orders.id)
      .limit(MAX_SELECTED_ORDERS);
    owed.push({
      courier,
      count,
      total: fromFils(total),
      orders: rows.map((row) => ({ ...row, amount: fromFils(row.amount) })),
    });
  }
  return owed;
}

function whyNotOwed(order: OrderRow | undefined, courier: string): string | null {
  if (!order) return 'is not an order';
  if (order.remittanceId !== null) return 'is in an earlier remittance';
  if (order.cashWithCourier === 0) return 'has no cash with a courier';
  return order.courier.toLowerCase() === courier.toLowerCase()
    ? null
    : `went with ${order.courier}`;
}

export function serveRemittances({ routes, db, clock }: Core): void {
  routes.serve(listCashOwed, async () => ({ data: await readOwed(db) }));

  routes.serve(listRemittances, async ({ query }) => {
    const { rows, meta } = await pageOf(
      db.select().from(remittances).orderBy(desc(remittances.id)),
      await db.$count(remittances),
      query,
    );
    return { data: rows.map(view), meta };
  });

  routes.serveInTransaction(
    recordRemittance,
    async ({ tx, body: { courier, note = '', ...body }, identity, logAs }) => {
      const references = [...new Set(body.references.map(normaliseReference))];
      const named = inArray(orders.reference, references);
      const rows = await tx
        .select()
        .from(orders)
        .where(named)
        .orderBy(orders.id)
        .for('no key update');
      for (const reference of references) {
        const why = whyNotOwed(
          rows.find((row) => row.reference === reference),
          courier,
        );
        if (why) throw new Refusal(409, 'not_owed', `${reference} ${why}, so nothing was recorded`);
      }
      const [collected, received] = [
        sum(rows.map((row) => row.cashWithCourier)),
        toFils(body.received),
      ];
      if (received !== collected && !note)
        throw invalidField(
          'note',
          `These orders come to ${formatAed(collected)}. Say why the amount differs, such as the courier's fees`,
        );
      const [row] = (await tx
        .insert(remittances)
        .values({
          courier,
          references,
          collected,
          received,
          note,
          by: actorName(identity),
          at: clock.now(),
        })
        .returning()) as [typeof remittances.$inferSelect];
      await tx.update(orders).set({ remittanceId: row.id }).where(named);
      logAs(`Recorded ${formatAed(received)} from ${courier} for ${references.join(', ')}`);
      return { data: view(row) };
    },
  );

  routes.serveInTransaction(undoRemittance, async ({ tx, params: { id }, logAs }) => {
    const [row] = await tx.delete(remittances).where(eq(remittances.id, id)).returning();
    if (!row) throw notFound('There is no such remittance');
    await tx
      .update(orders)
      .set({ remittanceId: null })
      .where(inArray(orders.reference, row.references));
    logAs(`Took back the remittance of ${formatAed(row.received)} from ${row.courier}`);
    return { data: view(row) };
  });
}
