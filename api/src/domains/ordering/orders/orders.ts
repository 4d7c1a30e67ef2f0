import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import type { Mail } from '../../../core/mail/mail';
import type { ShopSettings } from '../../../core/shop-settings';
import { createFulfilment, type Fulfilment } from '../fulfilment/fulfilment';
import type { Invoices } from '../invoices/invoices';
import type { DescribePayment } from '../payments-port';
import { forgetNetworks } from './cash-rushes';
import { compactOrderCounts } from './order-counts';
import { createOrderEmails } from './order-emails';
import { createOrderEvents, type OrderEvents } from './order-events';
import { createLifecycle, type OrderLifecycle } from './order-lifecycle';
import { createOrderMailer, type OrderMailer } from './order-mailer';
import { claimGuestOrders, eraseFinishedOrders, forgetCustomer } from './order-ownership';
import { createPublishedEvents, type PublishedEvents } from './published-events';
import { createOrderReader, type OrderReader, type ViewSources } from './read-orders';
import { createRefunds, type Refunds } from './refunds';
import { serveShopperRoutes } from './shopper-order-routes';
import { createStaffAnswers, type StaffAnswers } from './staff-answers';
import { serveOperatorRoutes } from './staff-order-routes';
import { createManagedView, type ViewManaged } from './staff-order-view';

export interface Orders
  extends OrderLifecycle, OrderReader, Fulfilment, StaffAnswers, Pick<OrderEvents, 'on'> {
  refunds: Refunds;
  mailer: OrderMailer;
  published: PublishedEvents;
  viewManaged: ViewManaged;
  returnWindow: ViewSources['returnWindow'];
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
  const { clock } = core;
  const events = createOrderEvents();
  const published = createPublishedEvents(core.publisher);
  const mailer = createOrderMailer(core, uses);
  const emails = createOrderEmails({ ...uses, mailer });
  const parts = { ...uses, emails, events, published };
  const refunds = createRefunds({ ...parts, clock });
  const lifecycle = createLifecycle(core, { ...parts, refunds });
  const returnWindow = async (db: Db) => ({
    days: (await uses.settings.read(db)).return_window_days,
    now: clock.now(),
  });
  const viewManaged = createManagedView({ ...uses, returnWindow });
  const service: Orders = {
    ...lifecycle,
    ...createOrderReader({ ...uses, returnWindow }),
    ...createFulfilment(core, { ...parts, cancel: lifecycle.cancel }),
    ...createStaffAnswers(viewManaged),
    refunds,
    mailer,
    published,
    viewManaged,
    returnWindow,
    on: events.on,
    claimGuestOrders,
    forgetCustomer,
  };
  core.jobs.sweep('compact-order-counts', () => compactOrderCounts(core.db), '13 * * * *');
  core.jobs.sweep('erase-finished-orders', () => eraseFinishedOrders(core.db));
  core.jobs.sweep(
    'forget-order-networks',
    () => forgetNetworks(core.db, clock.now()),
    '23 * * * *',
  );
  serveShopperRoutes(core, service, uses.invoices);
  serveOperatorRoutes(core, service);
  return service;
}
