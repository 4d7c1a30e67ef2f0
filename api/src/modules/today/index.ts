import { and, desc, eq, inArray, ne, type SQL } from 'drizzle-orm';
import { getGoingLive, getToday, type Today } from '@afiya/contracts/backoffice/today';
import type { Core } from '../../core';
import { DAY, dubaiDay, later } from '../../dubai-time';
import { countOpenRequests } from '../contact';
import { countFailedMail } from '../mail';
import { orders as orderTable, type Orders } from '../orders';
import { readLowStock } from '../products';
import { readSales } from '../sales';
import type { ShopSettings } from '../settings';
import { readFailedRenewals } from '../subscriptions';
import { goingLiveGaps } from './going-live';

const ORDERS_SHOWN = 20;
const OTHERS_SHOWN = 6;
const CHART_DAYS = 30;

export function serveToday(
  core: Core,
  { orders, settings }: { orders: Orders; settings: ShopSettings },
): void {
  const { routes, db, clock } = core;
  const { status, deliveryMethod: method } = orderTable;
  const gaps = async () => goingLiveGaps(core, await settings.read(db));

  async function queue(where: SQL | undefined, first: SQL): Promise<Today['to_send']> {
    const rows = await db
      .select()
      .from(orderTable)
      .where(where)
      .orderBy(desc(first), orderTable.promisedBy, orderTable.id)
      .limit(ORDERS_SHOWN);
    return { data: await orders.viewManaged(db, rows), total: await db.$count(orderTable, where) };
  }

  routes.serve(getGoingLive, async () => ({ data: await gaps() }));

  routes.serve(getToday, async () => {
    const now = clock.now();
    return {
      now: now.toISOString(),
      to_send: await queue(
        and(inArray(status, ['placed', 'packed']), ne(method, 'pickup')),
        eq(method, 'express'),
      ),
      pickups: await queue(
        and(inArray(status, ['placed', 'packed', 'ready_for_pickup']), eq(method, 'pickup')),
        ne(status, 'ready_for_pickup'),
      ),
      low_stock: await readLowStock(db, OTHERS_SHOWN),
      failed_renewals: await readFailedRenewals(db, ORDERS_SHOWN),
      sales: await readSales(db, {
        from: dubaiDay(later(now, (1 - CHART_DAYS) * DAY)),
        to: dubaiDay(now),
      }),
      on_the_way: await db.$count(orderTable, eq(status, 'dispatched')),
      open_messages: await countOpenRequests(db),
      failed_mail: await countFailedMail(db),
      needed_to_go_live: (await gaps()).filter(({ required }) => required).length,
    };
  });
}
