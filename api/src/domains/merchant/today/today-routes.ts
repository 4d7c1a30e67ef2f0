import type { OrderQueue } from '@afiya/contracts/backoffice/orders';
import { getGoingLive, getToday, type Today } from '@afiya/contracts/backoffice/today';
import type { Core } from '../../../core/core';
import { DAY, dubaiDay, later } from '../../../core/dubai-time';
import { hasRole, type Identity } from '../../../core/http/access';
import { countFailedMail } from '../../../core/mail/unsent-mail';
import type { ShopSettings } from '../../../core/shop-settings';
import { countTooOld, readLowStock } from '../../catalog';
import { countOpenRequests, findCustomers } from '../../customers';
import {
  countOrders,
  forReader,
  readCashRushes,
  readFailedRenewals,
  readHeldOrders,
  readOpenRecalls,
  readQueue,
  type OrderRow,
  type Orders,
} from '../../ordering';
import { readKeyRefusals } from '../../payments';
import { readExpiring } from '../batches/batch-view';
import { noSales, readSales } from '../reports/sales-figures';
import { readFirstSteps } from './first-steps';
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

  async function shown(
    { rows, total }: { rows: OrderRow[]; total: number },
    who: Identity | null,
  ): Promise<Today['to_send']> {
    const managed = await orders.viewManaged(db, rows.slice(0, ORDERS_SHOWN));
    return { data: managed.map((order) => forReader(order, who)), total };
  }
  const queue = async (name: OrderQueue, who: Identity | null) =>
    shown(await readQueue(db, name, ORDERS_SHOWN), who);

  routes.serve(getGoingLive, async () => ({ data: await gaps() }));

  routes.serve(getToday, async ({ identity }) => {
    const now = clock.now();
    const held = await readHeldOrders(db, now);
    const forPackers: Today = {
      now: now.toISOString(),
      to_send: await queue('to_send', identity),
      pickups: await queue('pickups', identity),
      held_orders: await shown({ rows: held, total: held.length }, identity),
      on_the_way: await countOrders(db, 'dispatched'),
      cash_rushes: await readCashRushes(db, now),
      // Released back offices require the rest, so it is sent empty.
      low_stock: { data: [], total: 0 },
      failed_renewals: { data: [], total: 0 },
      sales: noSales({ from: dubaiDay(now), to: dubaiDay(now) }),
      open_messages: 0,
      failed_mail: 0,
      needed_to_go_live: 0,
    };
    if (!hasRole(identity, 'manager')) return forPackers;
    return {
      ...forPackers,
      payment_problems: await queue('payment_problems', identity),
      refused_keys: await readKeyRefusals(core),
      low_stock: await readLowStock(db, OTHERS_SHOWN),
      expiring: await readExpiring(db, now, OTHERS_SHOWN),
      too_old_batches: await countTooOld(db),
      open_recalls: await readOpenRecalls(db, now),
      failed_renewals: await readFailedRenewals(db, ORDERS_SHOWN, findCustomers),
      sales: await readSales(db, {
        from: dubaiDay(later(now, (1 - CHART_DAYS) * DAY)),
        to: dubaiDay(now),
      }),
      open_messages: await countOpenRequests(db),
      failed_deliveries: await countOrders(db, 'delivery_failed'),
      open_returns: (await readQueue(db, 'returns', 0)).total,
      failed_mail: await countFailedMail(db),
      first_steps: await readFirstSteps(core, await settings.read(db)),
      needed_to_go_live: (await gaps()).filter(({ required }) => required).length,
    };
  });
}
