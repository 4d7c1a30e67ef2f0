import type { Core } from './core/core';
import { createMail, type Mail } from './core/mail/mail';
import { sweepRateLimits } from './core/rate-limits/rate-limits';
import type { ShopSettings } from './core/shop-settings';
import {
  createCatalog,
  createContent,
  serveFeeds,
  serveMedia,
  serveProducts,
  serveStock,
  type Catalog,
} from './domains/catalog';
import {
  createAccounts,
  createMarketing,
  serveContact,
  serveDirectory,
  serveRatings,
  serveStockAlerts,
  serveWishlist,
  type Accounts,
} from './domains/customers';
import { createWebhooks, serveApiKeys, serveServices, type Webhooks } from './domains/integrations';
import {
  createImports,
  createSettings,
  serveActionLog,
  serveBackups,
  serveBatches,
  serveCourierSheets,
  serveDeliveryRules,
  serveDemoRemoval,
  serveMailingListExport,
  serveManifests,
  serveReports,
  serveSales,
  serveToday,
} from './domains/merchant';
import {
  createInvoices,
  createOrders,
  passCodesOn,
  readBestSellers,
  serveCarts,
  serveCheckout,
  serveCoupons,
  serveGifts,
  serveNewOrders,
  serveOrderDesk,
  serveReorder,
  serveSubscriptions,
  type Orders,
} from './domains/ordering';
import { createPayments, describePayment } from './domains/payments';
import { lockRegistry, serveReleases, watchLivePaths, whyUnsupported } from './domains/releases';
import type { FakeProviders } from './sandbox/fakes/fake-providers';

export interface Domains {
  settings: ShopSettings;
  catalog: Catalog;
  mail: Mail;
  orders: Orders;
  /** Null outside the sandbox. */
  fakes: FakeProviders | null;
  accounts: Accounts;
  webhooks: Webhooks;
}

/** Every part of every domain, each given the others that it uses. Their start-up steps run in this order. */
export async function createDomains(core: Core): Promise<Domains> {
  const releases = { lock: lockRegistry, whyUnsupported };
  const settings = createSettings(core, { releases });
  serveDeliveryRules(core, { settings, releases });
  serveMedia(core);
  serveReleases(core, { settings });
  const catalog = createCatalog(core, {
    sales: (since) => readBestSellers(core.db, since),
    livePaths: watchLivePaths(core),
    passCodesOn,
  });
  const content = createContent(core, { catalog, settings });
  serveFeeds(core, { catalog, content, settings });
  const mail = createMail(core, { settings });
  serveStock(core);
  serveCoupons(core, { settings });
  serveGifts(core);
  serveCarts(core, { settings });
  const invoices = createInvoices(core, { settings, mail });
  const orders = createOrders(core, { settings, mail, invoices, describePayment });
  const fakes = core.config.sandbox
    ? (await import('./sandbox/fakes/fake-providers')).createFakeProviders(core)
    : null;
  const payments = createPayments(core, { orders, settings, fakes });
  const marketing = createMarketing(core, { mail, orders, settings });
  serveCheckout(core, { settings, orders, payments, onCheckout: marketing.onCheckout });
  serveOrderDesk(core, { settings, orders, invoices, payments });
  serveCourierSheets(core, { orders });
  serveManifests(core);
  const accounts = createAccounts(core, { mail, orders, onRegistered: marketing.onRegistered });
  accounts.addDataHolder(marketing.holder);
  serveWishlist(core, { accounts, catalog });
  serveStockAlerts(core, { accounts, mail });
  serveRatings(core, { accounts, catalog, mail, orders, settings });
  serveSubscriptions(core, { customers: accounts, mail, orders, payments, settings });
  serveReorder(core, { catalog });
  serveNewOrders(core);
  serveContact(core, { accounts, mail, settings });
  serveDirectory(core, { accounts, orders });
  serveProducts(core, { settings });
  serveBatches(core, { settings });
  serveSales(core);
  serveReports(core, { accounts });
  serveMailingListExport(core);
  serveToday(core, { orders, settings });
  serveActionLog(core);
  serveServices(core);
  serveApiKeys(core);
  const webhooks = createWebhooks(core);
  if (core.config.demo) (await import('./sandbox/demo/load-demo')).loadDemo(core, { settings });
  serveDemoRemoval(core);
  createImports(core, { settings, oldLinks: catalog.oldLinks });
  serveBackups(core);
  sweepRateLimits(core);

  return { settings, catalog, mail, orders, fakes, accounts, webhooks };
}
