import { accountAddToCart } from '@afiya/contracts/account/slots';
import { cardPurchase, productPurchase } from '@afiya/contracts/catalog/slots';
import type { Manifest } from '@afiya/contracts/releases/manifest';
import { headerCart, pageOverlay } from '@afiya/contracts/shell/slots';

export const manifest: Manifest = {
  remote: 'cart-checkout',
  routes: [
    {
      id: 'checkout',
      path: '/checkout',
      layout: 'checkout',
      page: './pages/checkout/page',
      loader: './pages/checkout/loader',
    },
    {
      id: 'order-confirmation',
      path: '/checkout/order-confirmation',
      layout: 'checkout',
      page: './pages/confirmation/page',
      loader: './pages/confirmation/loader',
    },
  ],
  fills: [
    { slot: headerCart, module: './fills/cart-button' },
    { slot: pageOverlay, module: './fills/overlay' },
    { slot: productPurchase, module: './fills/product-purchase' },
    { slot: cardPurchase, module: './fills/card-purchase' },
    { slot: accountAddToCart, module: './fills/add-items' },
  ],
  preload: './preload',
};
