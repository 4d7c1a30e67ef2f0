import type { Core } from '../../../core/core';
import type { Mail } from '../../../core/mail/mail';
import type { ShopSettings } from '../../../core/shop-settings';
import type { Invoices } from '../invoices/invoices';
import type { DescribePayment } from '../payments-port';
import { forgetNetworks } from './cash-rushes';
import { compactOrderCounts } from './order-counts';
import { createOrderEmails } from './order-emails';
import { createOrderEvents, type OrderEvents } from './order-events';
import { createLifecycle, type OrderLifecycle } from './order-lifecycle';
import { claimGuestOrders, eraseFinishedOrders, forgetCustomer } from './order-ownership';
import type { OrderRow } from './order-tables';
import { createPublishedEvents } from './published-events';
import { createOrderReader, type OrderReader } from './read-orders';
import { createRefunds, type Refunds } from './refunds';
import { serveShopperRoutes } from './shopper-order-routes';
import { serveOperatorRoutes } from './staff-order-routes';
import { createManagedView, type ViewManaged } from './staff-order-view';

export interface Orders extends OrderLifecycle, OrderReader, Pick<OrderEvents, 'on'> {
  refunds: Pick<Refunds, 'complete' | 'fail'>;
  /** Runs, outside any transaction, just before an order's goods leave the shop. */
  checkPaymentWith(check: (order: OrderRow) => Promise<void>): void;
  viewManaged: ViewManaged;
  claimGuestOrders: typeof claimGuestOrders;
  forgetCustomer: typeof forgetCustomer;
}

export function createOrders(
  core: Core,
  uses: {
    settings: ShopSettings;
    mail: Mail;
    invoices: Invoices;
    describePayment: DescribePayment;
  },
): Orders {
  const { invoices, describePayment } = uses;
  const events = createOrderEvents();
  const published = createPublishedEvents(core.publisher);
  const emails = createOrderEmails({
    ...uses,
    languages: core.languages,
    publicUrl: core.config.publicUrl,
  });
  const refunds = createRefunds({ clock: core.clock, invoices, emails, events, published });
  let checkPayment: Parameters<Orders['checkPaymentWith']>[0] = async () => {};
  const service: Orders = {
    checkPaymentWith: (check) => void (checkPayment = check),
    ...createLifecycle(core, { ...uses, emails, refunds, events, published }),
    ...createOrderReader(invoices, describePayment),
    refunds,
    viewManaged: createManagedView(invoices, describePayment),
    on: events.on,
    claimGuestOrders,
    forgetCustomer,
  };
  core.jobs.sweep('compact-order-counts', () => compactOrderCounts(core.db), '13 * * * *');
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
