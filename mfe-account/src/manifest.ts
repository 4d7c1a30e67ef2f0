import {
  accountAddToCart,
  accountFrame,
  accountMenu,
  accountOrderActions,
} from '@afiya/contracts/account/slots';
import { orderAftercare, subscriptionSignIn } from '@afiya/contracts/cart-checkout/slots';
import { cardWishlist, productSoldOut, productWishlist } from '@afiya/contracts/catalog/slots';
import type { Manifest, ManifestRoute } from '@afiya/contracts/releases/manifest';
import { footerSignUp, headerAccount, pageOverlay } from '@afiya/contracts/shell/slots';

const still = (id: string, path: string): ManifestRoute => ({
  id,
  path,
  page: `./pages/${id}/page`,
});
const loaded = (id: string, path: string): ManifestRoute => ({
  ...still(id, path),
  loader: `./pages/${id}/loader`,
});
const menu = [accountMenu];
const slots = [accountAddToCart, ...menu];

export const manifest: Manifest = {
  remote: 'account',
  routes: [
    loaded('login', '/login'),
    { ...still('register', '/register'), loader: './pages/login/loader' },
    still('forgot-password', '/forgot-password'),
    loaded('reset-password', '/reset-password'),
    loaded('confirm-email', '/confirm-email'),
    // The sign-in loader sends a customer on to the profile.
    { ...loaded('login', '/account'), id: 'account', access: 'customer' },
    { ...loaded('profile', '/account/profile'), access: 'customer', slots: menu },
    { ...loaded('addresses', '/account/addresses'), access: 'customer', slots: menu },
    { ...loaded('orders', '/account/order'), access: 'customer', slots: menu },
    {
      ...loaded('order', '/account/order/:reference'),
      access: 'customer',
      slots: [...slots, accountOrderActions],
    },
    { ...loaded('reorder', '/reorder'), access: 'customer', slots },
    { ...loaded('wishlist', '/wishlist'), slots },
    { ...loaded('rate', '/rate'), slots: menu },
    still('track-order', '/track-order'),
    loaded('contact', '/contact'),
    loaded('faq', '/faq'),
    loaded('newsletter', '/newsletter'),
  ],
  fills: [
    { slot: headerAccount, module: './fills/header', chunk: 'every-page' },
    { slot: footerSignUp, module: './fills/sign-up', chunk: 'every-page' },
    { slot: pageOverlay, module: './fills/wishlist-keeper' },
    { slot: cardWishlist, module: './fills/heart' },
    { slot: productWishlist, module: './fills/heart' },
    { slot: productSoldOut, module: './fills/stock-alert' },
    { slot: subscriptionSignIn, module: './fills/sign-in' },
    { slot: orderAftercare, module: './fills/aftercare' },
    { slot: accountFrame, module: './fills/frame' },
  ],
  actions: [
    { name: 'sign-up', module: './actions/sign-up' },
    { name: 'follow-link', module: './actions/follow-link' },
  ],
  preload: './preload',
};
