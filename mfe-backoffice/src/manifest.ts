import type { Manifest, ManifestRoute } from '@afiya/contracts/releases/manifest';

const screen = (id: string, path: string, folder = id, loader = folder): ManifestRoute => ({
  id,
  path: `/admin${path}`,
  page: `./pages/${folder}/page`,
  loader: `./pages/${loader}/loader`,
  layout: 'none',
  access: 'staff',
});

// Staff routes and no fills: that is what keeps this remote out of shoppers' pages altogether.
export const manifest: Manifest = {
  remote: 'backoffice',
  routes: [
    screen('today', ''),
    screen('orders', '/orders'),
    screen('order', '/orders/:reference'),
    screen('slip', '/orders/:reference/slip', 'slip', 'order'),
    screen('sales', '/sales'),
    screen('products', '/products'),
    screen('new-product', '/products/new', 'product'),
    screen('import', '/products/import'),
    screen('product', '/products/:id'),
    screen('coupons', '/coupons'),
    screen('inbox', '/inbox'),
    screen('reviews', '/reviews'),
    screen('mail', '/mail'),
    screen('releases', '/releases'),
    screen('integrations', '/integrations'),
    screen('webhook', '/integrations/webhooks/:id'),
    screen('activity', '/activity'),
    screen('settings', '/settings'),
  ],
  fills: [],
};
