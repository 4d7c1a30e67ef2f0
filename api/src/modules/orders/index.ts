import type { Core } from '../../core';
import type { Invoices } from '../invoices';
import type { Mail } from '../mail';
import type { ShopSettings } from '../settings';
import { forgetNetworks } from './cash-rushes';
import { createOrderEvents, type OrderEvents } from './events';
import { createLetters } from './letters';
import { createLifecycle, type Lifecycle } from './lifecycle';
import { createManagedView, type ViewManaged } from './managed-view';
import { serveOperatorRoutes } from './operator-routes';
import { claimGuestOrders, eraseFinishedOrders, forgetCustomer } from './ownership';
import { createReading, type Reading } from './reading';
import { createRefunds, type Refunds } from './refunds';
import { serveShopperRoutes } from './shopper-routes';
import type { OrderRow } from './tables';

export type { OrderDraft } from './lifecycle';
export { whyNoCash } from './cash-ceiling';
export { readCashRushes } from './cash-rushes';
export { QUEUES } from './queues';
export { isStuck, refundable, refundsOf, saveRefund, waitingRefunds } from './refunds';
export { readdressOrders, shutOutBrowsers } from './ownership';
export { discountName } from './sale';
export { changeOrder, findOrder, lockOrder, saveOrder } from './store';
export {
  orders,
  type OrderLine,
  type OrderRow,
  type PaymentProblem,
  type RefundRow,
} from './tables';
export type { CancelReason } from './transitions';
export { viewAddress } from './view';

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
