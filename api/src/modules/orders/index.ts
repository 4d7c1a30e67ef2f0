import type { Core } from '../../core';
import type { Invoices } from '../invoices';
import type { Mail } from '../mail';
import type { ShopSettings } from '../settings';
import { createOrderEvents, type OrderEvents } from './events';
import { createLetters } from './letters';
import { createLifecycle, type Lifecycle } from './lifecycle';
import { createManagedView, type ViewManaged } from './managed-view';
import { serveOperatorRoutes } from './operator-routes';
import { claimGuestOrders, eraseFinishedOrders, forgetCustomer } from './ownership';
import { createReading, type Reading } from './reading';
import { createRefunds, type Refunds } from './refunds';
import { serveShopperRoutes } from './shopper-routes';

export type { OrderDraft } from './lifecycle';
export { markRefundTried, refundable, refundsOf, waitingRefunds } from './refunds';
export { readdressOrders, shutOutBrowsers } from './ownership';
export { discountName } from './sale';
export { findOrder, lockOrder, saveOrder } from './store';
export { orders, type OrderLine, type OrderRow } from './tables';
export type { CancelReason } from './transitions';
export { viewAddress } from './view';

export interface Orders extends Lifecycle, Reading, Pick<OrderEvents, 'on'> {
  refunds: Refunds;
  viewManaged: ViewManaged;
  claimGuestOrders: typeof claimGuestOrders;
  forgetCustomer: typeof forgetCustomer;
}

export function createOrders(
  core: Core,
  uses: { settings: ShopSettings; mail: Mail; invoices: Invoices },
): Orders {
  const { invoices } = uses;
  const events = createOrderEvents();
  const letters = createLetters({ ...uses, publicUrl: core.config.publicUrl });
  const refunds = createRefunds({ clock: core.clock, invoices, letters, events });
  const service: Orders = {
    ...createLifecycle(core, { invoices, letters, refunds, events }),
    ...createReading(invoices),
    refunds,
    viewManaged: createManagedView(invoices),
    on: events.on,
    claimGuestOrders,
    forgetCustomer,
  };
  core.jobs.sweep('erase-finished-orders', () => eraseFinishedOrders(core.db));
  serveShopperRoutes(core, service, invoices);
  serveOperatorRoutes(core, service, refunds);
  return service;
}
