import type { Core } from './core/core';
import { createAccounts, type Accounts } from './domains/customers/accounts/accounts';
import { serveActionLog } from './domains/merchant/action-log/action-log';
import { serveBackups } from './domains/merchant/backups/backup-routes';
import { serveCarts } from './domains/ordering/carts/carts';
import { createCatalogue, type Catalogue } from './domains/catalog/barrel';
import { serveCheckout } from './domains/ordering/checkout/checkout-routes';
import { serveContact } from './domains/customers/contact/contact-routes';
import { serveCoupons } from './domains/ordering/promotions/barrel';
import { createDemo } from './sandbox/demo/load-demo';
import { createImports } from './domains/merchant/imports/imports';
import { createInvoices } from './domains/ordering/invoices/invoices';
import { createMail, type Mail } from './core/mail/mail';
import { serveMedia } from './domains/catalog/media/media';
import { serveRatings } from './domains/customers/ratings/rating-routes';
import { serveReleases } from './domains/releases/releases';
import { createOrders, type Orders } from './domains/ordering/orders/orders';
import { createPayments } from './domains/payments/payments';
import { serveProducts } from './domains/catalog/products/product-routes';
import { sweepRateLimits } from './core/rate-limits/rate-limits';
import { serveReorder } from './domains/ordering/reorder/reorder-routes';
import { readBestSellers, serveSales } from './domains/merchant/reports/sales-routes';
import { serveSearchEngines } from './domains/catalog/feeds/feed-routes';
import { createSettings, type ShopSettings } from './domains/merchant/settings/settings';
import { createStandIns, type StandIns } from './sandbox/fakes/fake-providers';
import { serveStock } from './domains/catalog/inventory/barrel';
import { serveSubscriptions } from './domains/ordering/subscriptions/subscriptions';
import { serveToday } from './domains/merchant/today/today-routes';
import { serveStockAlerts, serveWishlist } from './domains/customers/wishlist/barrel';

export interface Modules {
  settings: ShopSettings;
  catalogue: Catalogue;
  mail: Mail;
  orders: Orders;
  /** Null outside the sandbox. */
  standIns: StandIns | null;
  accounts: Accounts;
}

/** Every module, each given the others that it uses. Their start-up steps run in this order. */
export function createModules(core: Core): Modules {
  const settings = createSettings(core);
  serveMedia(core);
  serveReleases(core);
  const catalogue = createCatalogue(core, { sales: (since) => readBestSellers(core.db, since) });
  serveSearchEngines(core, { catalogue, settings });
  const mail = createMail(core, { settings });
  serveStock(core);
  serveCoupons(core);
  serveCarts(core, { settings });
  const invoices = createInvoices(core, { settings, mail });
  const orders = createOrders(core, { settings, mail, invoices });
  const standIns = core.config.sandbox ? createStandIns(core) : null;
  const payments = createPayments(core, { orders, settings, standIns });
  serveCheckout(core, { settings, orders, payments });
  const accounts = createAccounts(core, { mail, orders });
  serveWishlist(core, { accounts, catalogue });
  serveStockAlerts(core, { accounts, mail });
  serveRatings(core, { accounts, catalogue, mail, orders });
  serveSubscriptions(core, { accounts, mail, orders, payments, settings });
  serveReorder(core, { catalogue });
  serveContact(core, { accounts, mail, settings });
  serveProducts(core, { settings });
  serveSales(core);
  serveToday(core, { orders, settings });
  serveActionLog(core);
  createDemo(core, { settings });
  createImports(core, { settings });
  serveBackups(core);
  sweepRateLimits(core);

  return { settings, catalogue, mail, orders, standIns, accounts };
}
