import type { Manifest } from '@afiya/contracts/releases/manifest';
import { headerCart } from '@afiya/contracts/shell/slots';

export const manifest: Manifest = {
  remote: 'cart-checkout',
  routes: [
    {
      id: 'checkout',
      path: '/checkout',
      page: './pages/checkout/page',
      loader: './pages/checkout/loader',
    },
  ],
  fills: [{ slot: headerCart, module: './fills/header' }],
};
