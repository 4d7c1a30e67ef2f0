import type { Core } from './core';
import { createAccounts, type Accounts } from './modules/accounts';
import { serveActionLog } from './modules/action-log';
import { serveBackups } from './modules/backups';
import { serveCarts } from './modules/carts';
import { createCatalogue, type Catalogue } from './modules/catalogue';
import { serveCheckout } from './modules/checkout';
import { serveContact } from './modules/contact';
import { serveCoupons } from './modules/coupons';
import { createDemo } from './modules/demo';
import { createImports } from './modules/imports';
import { createInvoices } from './modules/invoices';
import { createMail, type Mail } from './modules/mail';
import { serveMedia } from './modules/media';
import { serveRatings } from './modules/ratings';
import { serveReleases } from './modules/releases';
import { createOrders, type Orders } from './modules/orders';
import { createPayments } from './modules/payments';
import { serveProducts } from './modules/products';
import { sweepRateLimits } from './modules/rate-limits';
import { serveReorder } from './modules/reorder';
import { readBestSellers, serveSales } from './modules/sales';
import { serveSearchEngines } from './modules/search-engines';
import { createSettings, type ShopSettings } from './modules/settings';
import { createStandIns, type StandIns } from './modules/stand-ins';
import { serveStock } from './modules/stock';
import { serveSubscriptions } from './modules/subscriptions';
import { serveToday } from './modules/today';
import { serveStockAlerts, serveWishlist } from './modules/wishlist';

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
