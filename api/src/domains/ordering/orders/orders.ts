import type { Core } from '../../../core/core';
import type { Invoices } from '../invoices/invoices';
import type { Mail } from '../../../core/mail/mail';
import type { ShopSettings } from '../../merchant/settings/settings';
import { forgetNetworks } from './cash-rushes';
import { createOrderEvents, type OrderEvents } from './order-events';
import { createLetters } from './order-emails';
import { createLifecycle, type Lifecycle } from './order-lifecycle';
import { createManagedView, type ViewManaged } from './staff-order-view';
import { serveOperatorRoutes } from './staff-order-routes';
import { claimGuestOrders, eraseFinishedOrders, forgetCustomer } from './order-ownership';
import { createReading, type Reading } from './read-orders';
import { createRefunds, type Refunds } from './refunds';
import { serveShopperRoutes } from './shopper-order-routes';
import type { OrderRow } from './order-tables';

export type { OrderDraft } from './order-lifecycle';
export { whyNoCash } from './cash-ceiling';
export { readCashRushes } from './cash-rushes';
export { QUEUES } from './order-queues';
export { isStuck, refundable, refundsOf, saveRefund, waitingRefunds } from './refunds';
export { readdressOrders, shutOutBrowsers } from './order-ownership';
export { discountName } from './order-sale';
export { changeOrder, findOrder, lockOrder, saveOrder } from './order-store';
export {
  orders,
  type OrderLine,
  type OrderRow,
  type PaymentProblem,
  type RefundRow,
} from './order-tables';
export type { CancelReason } from './order-transitions';
export { viewAddress } from './order-view';

export interface Orders extends Lifecycle, Reading, Pick<OrderEvents, 'on'> {
  refunds: Pick<Refunds, 'complete' | 'fail'>;
  /** Runs, outside any transaction, just before an order's goods leave the shop. */
  checkPaymentWith(check: (order: OrderRow) => Promise<void>): void;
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
  let checkPayment: Parameters<Orders['checkPaymentWith']>[0] = async () => {};
  const service: Orders = {
    checkPaymentWith: (check) => void (checkPayment = check),
    ...createLifecycle(core, { ...uses, letters, refunds, events }),
    ...createReading(invoices),
    refunds,
    viewManaged: createManagedView(invoices),
    on: events.on,
    claimGuestOrders,
    forgetCustomer,
  };
  core.jobs.sweep('erase-finished-orders', () => eraseFinishedOrders(core.db));
  core.jobs.sweep(
    'forget-order-networks',
    () => forgetNetworks(core.db, core.clock.now()),
    '23 * * * *',
  );
  serveShopperRoutes(core, service, invoices);
  serveOperatorRoutes(core, { ...service, checkPayment: (order) => checkPayment(order) });
  return service;
}
