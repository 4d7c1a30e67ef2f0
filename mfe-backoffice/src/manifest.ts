import {
  backOfficeFrame,
  backOfficeNavigation,
  backOfficeOrder,
  backOfficeProduct,
} from '@afiya/contracts/backoffice/slots';
import { LIST_KINDS } from '@afiya/contracts/backoffice/taxonomy-limits';
import type { Manifest, ManifestRoute } from '@afiya/contracts/releases/manifest';

const screen = (id: string, path: string, folder = id, loader = folder): ManifestRoute => ({
  id,
  path: `/admin${path}`,
  page: `./pages/${folder}/page`,
  loader: `./pages/${loader}/loader`,
  layout: 'none',
  access: 'staff',
  slots: [backOfficeNavigation],
});

// Only staff routes, and no fill of another team's slot: that keeps this remote out of shoppers' pages.
export const manifest: Manifest = {
  remote: 'backoffice',
  routes: [
    screen('today', ''),
    screen('orders', '/orders'),
    { ...screen('order', '/orders/:reference'), slots: [backOfficeNavigation, backOfficeOrder] },
    screen('slip', '/orders/:reference/slip', 'slip', 'order'),
    screen('sales', '/sales'),
    screen('customers', '/customers'),
    screen('customer', '/customers/:key'),
    screen('subscriptions', '/subscriptions'),
    screen('subscription', '/subscriptions/:id'),
    screen('products', '/products'),
    screen('new-product', '/products/new', 'product'),
    screen('import', '/products/import'),
    screen('stock-history', '/products/stock'),
    screen('translations', '/products/translations'),
    { ...screen('product', '/products/:id'), slots: [backOfficeNavigation, backOfficeProduct] },
    ...LIST_KINDS.flatMap((kind) => [
      screen(kind, `/storefront/${kind}`, 'collections'),
      screen(`one-of-${kind}`, `/storefront/${kind}/:id`, 'collection'),
    ]),
    { ...screen('storefront', '/storefront'), loader: undefined },
    screen('pages', '/storefront/pages', 'shop-pages'),
    screen('page', '/storefront/pages/:slug', 'shop-page'),
    screen('menus', '/storefront/menus'),
    screen('search', '/storefront/search'),
    screen('redirects', '/storefront/redirects'),
    screen('promotions', '/promotions'),
    screen('promotion', '/promotions/:id'),
    screen('coupons', '/coupons'),
    screen('inbox', '/inbox'),
    screen('reviews', '/reviews'),
    screen('mail', '/mail'),
    screen('releases', '/releases'),
    screen('integrations', '/integrations'),
    screen('webhook', '/integrations/webhooks/:id'),
    screen('activity', '/activity'),
    screen('staff', '/staff'),
    screen('me', '/me'),
    { ...screen('verify', '/verify'), slots: [] },
    screen('settings', '/settings'),
    screen('delivery', '/settings/delivery'),
    screen('brand', '/storefront/brand'),
  ],
  fills: [{ slot: backOfficeFrame, module: './fills/frame' }],
};
