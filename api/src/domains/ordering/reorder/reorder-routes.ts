import { getReorderChoices, getRepeat } from '@afiya/contracts/account/reorder';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { msg } from '@afiya/contracts/i18n/msg';
import { and, eq, isNotNull, notInArray } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import { notFound } from '../../../core/http/refusal';
import { currentItems, type Catalog } from '../../catalog';
import { boughtLines } from '../gifts/gift-lines';
import { findOrder } from '../orders/order-store';
import { NEWEST_FIRST, orders, type OrderRow } from '../orders/order-tables';
import { repeatOf } from './repeat-order';

const PER_PAGE = 6;
const OFTEN_BOUGHT = 8;
/** Habits are judged by this many of the latest orders. */
const HISTORY = 100;

const variantsIn = (rows: OrderRow[]): number[] =>
  rows.flatMap(({ lines }) => boughtLines(lines).map(({ variantId }) => variantId));

export function serveReorder({ routes, db }: Core, { catalog }: { catalog: Catalog }): void {
  const today = (rows: OrderRow[], locale: Locale) =>
    currentItems(db, catalog.productIndex, [...new Set(variantsIn(rows))], locale);

  routes.serve(getReorderChoices, async ({ query: { page = 1 }, customerId, t }) => {
    const bought = and(
      eq(orders.customerId, customerId),
      isNotNull(orders.placedAt),
      notInArray(orders.status, ['cancelled', 'returned']),
    );
    const latest = (limit: number, offset = 0) =>
      db
        .select()
        .from(orders)
        .where(bought)
        .orderBy(...NEWEST_FIRST)
        .limit(limit)
        .offset(offset);
    const total = await db.$count(orders, bought);
    const history = await latest(HISTORY);
    const shown = await latest(PER_PAGE, (page - 1) * PER_PAGE);
    const items = await today([...history, ...shown], t.locale);

    const times = new Map<number, number>();
    for (const id of variantsIn(history)) times.set(id, (times.get(id) ?? 0) + 1);
    const often = [...times].flatMap(([id, count]) => {
      const item = items.get(id);
      return item && item.variant.stock > 0 ? [{ ...item, times_ordered: count }] : [];
    });
    return {
      orders: shown.map((order) => repeatOf(order, items, t)),
      often_bought: often.sort((a, b) => b.times_ordered - a.times_ordered).slice(0, OFTEN_BOUGHT),
      meta: {
        current_page: page,
        last_page: Math.max(1, Math.ceil(total / PER_PAGE)),
        per_page: PER_PAGE,
        total,
      },
    };
  });

  routes.serve(getRepeat, async ({ params, customerId, t }) => {
    const order = await findOrder(db, params.reference);
    if (order?.customerId !== customerId) throw notFound(msg('Order not found'));
    return { data: repeatOf(order, await today([order], t.locale), t) };
  });
}
