import { eq } from 'drizzle-orm';
import type { OrderQueue } from '@afiya/contracts/backoffice/orders';
import { getGoingLive, getToday, type Today } from '@afiya/contracts/backoffice/today';
import type { Core } from '../../../core/core';
import { DAY, dubaiDay, later } from '../../../core/dubai-time';
import { countOpenRequests } from '../../customers/contact/contact-routes';
import { countFailedMail } from '../../../core/mail/mail';
import { orders as orderTable, QUEUES, readCashRushes, type Orders } from '../../ordering/orders/orders';
import { readKeyRefusals } from '../../payments/payments';
import { readLowStock } from '../../catalog/products/product-routes';
import { readSales } from '../reports/sales-routes';
import type { ShopSettings } from '../settings/settings';
import { readFailedRenewals } from '../../ordering/subscriptions/subscriptions';
import { goingLiveGaps } from './going-live';

const ORDERS_SHOWN = 20;
const OTHERS_SHOWN = 6;
const CHART_DAYS = 30;

export function serveToday(
  core: Core,
  { orders, settings }: { orders: Orders; settings: ShopSettings },
): void {
  const { routes, db, clock } = core;
  const gaps = async () => goingLiveGaps(core, await settings.read(db));

  async function queue(name: OrderQueue): Promise<Today['to_send']> {
    const { where, orderBy } = QUEUES[name];
    const rows = await db
      .select()
      .from(orderTable)
      .where(where)
      .orderBy(...orderBy)
      .limit(ORDERS_SHOWN);
    return { data: await orders.viewManaged(db, rows), total: await db.$count(orderTable, where) };
  }

  routes.serve(getGoingLive, async () => ({ data: await gaps() }));

  routes.serve(getToday, async () => {
    const now = clock.now();
    return {
      now: now.toISOString(),
      to_send: await queue('to_send'),
      pickups: await queue('pickups'),
      payment_problems: await queue('payment_problems'),
      refused_keys: await readKeyRefusals(core),
      cash_rushes: await readCashRushes(db, now),
      low_stock: await readLowStock(db, OTHERS_SHOWN),
      failed_renewals: await readFailedRenewals(db, ORDERS_SHOWN),
      sales: await readSales(db, {
        from: dubaiDay(later(now, (1 - CHART_DAYS) * DAY)),
        to: dubaiDay(now),
      }),
      on_the_way: await db.$count(orderTable, eq(orderTable.status, 'dispatched')),
      open_messages: await countOpenRequests(db),
      failed_mail: await countFailedMail(db),
      needed_to_go_live: (await gaps()).filter(({ required }) => required).length,
    };
  });
}
