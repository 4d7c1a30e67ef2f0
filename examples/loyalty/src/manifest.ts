import { accountFrame, accountMenu } from '@afiya/contracts/account/slots';
import { cartDrawer } from '@afiya/contracts/cart-checkout/slots';
import type { Manifest } from '@afiya/contracts/releases/manifest';
import { footerLinks } from '@afiya/contracts/shell/slots';

export const manifest: Manifest = {
  remote: 'loyalty',
  routes: [
    { id: 'home', path: '/loyalty', page: './pages/home/page', loader: './pages/home/loader' },
    {
      id: 'points',
      path: '/account/points',
      page: './pages/points/page',
      loader: './pages/points/loader',
      frame: accountFrame,
    },
  ],
  fills: [
    { slot: footerLinks, module: './fills/footer-link' },
    { slot: accountMenu, module: './fills/account-link' },
    { slot: cartDrawer, module: './fills/cart-points' },
  ],
};
