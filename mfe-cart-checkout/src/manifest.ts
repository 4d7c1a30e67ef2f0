import { accountAddToCart, accountMenu, accountOrderActions } from '@afiya/contracts/account/slots';
import {
  cartDrawer,
  cartLending,
  checkoutConfirmation,
  checkoutSummary,
  orderAftercare,
  subscriptionSignIn,
} from '@afiya/contracts/cart-checkout/slots';
import { MAX_CODE_LENGTH } from '@afiya/contracts/cart-checkout/vocabulary';
import {
  cardPurchase,
  productLending,
  productPurchase,
  productSubscribe,
} from '@afiya/contracts/catalog/slots';
import type { Manifest } from '@afiya/contracts/releases/manifest';
import { headerCart, pageOverlay } from '@afiya/contracts/shell/slots';
import { ACTION, CART_PATH } from './shared/action-names';
import {
  AWAITED_KEY,
  CART_COOKIE,
  COOKIE_DAYS,
  DRAFT_KEY,
  LAST_ADD_COOKIE,
  ORDERS_COOKIE,
  PLAN_KEY,
  PRICES_KEY,
  PROMO_COOKIE,
  PROMO_IS_NEW_COOKIE,
  SENT_COOKIE,
} from './shared/storage-keys';

export const manifest: Manifest = {
  remote: 'cart-checkout',
  routes: [
    {
      id: 'cart',
      path: CART_PATH,
      layout: 'checkout',
      page: './pages/cart/page',
      loader: './pages/cart/loader',
      slots: [cartDrawer],
    },
    {
      id: 'restore-cart',
      path: `${CART_PATH}/restore`,
      layout: 'checkout',
      page: './pages/restore-cart/page',
    },
    {
      id: 'checkout',
      path: '/checkout',
      layout: 'checkout',
      page: './pages/checkout/page',
      loader: './pages/checkout/loader',
      slots: [checkoutSummary],
    },
    {
      id: 'order-confirmation',
      path: '/checkout/order-confirmation',
      layout: 'checkout',
      page: './pages/confirmation/page',
      loader: './pages/confirmation/loader',
      slots: [checkoutConfirmation, orderAftercare],
    },
    {
      id: 'subscription-checkout',
      path: '/subscription/checkout',
      layout: 'checkout',
      page: './pages/subscription-checkout/page',
      loader: './pages/subscription-checkout/loader',
      slots: [subscriptionSignIn],
    },
    {
      id: 'subscription-confirmation',
      path: '/subscription/confirmation',
      access: 'customer',
      page: './pages/subscription-confirmation/page',
      loader: './pages/subscription-confirmation/loader',
    },
    {
      id: 'subscriptions',
      path: '/subscription/manage',
      access: 'customer',
      page: './pages/subscriptions/page',
      loader: './pages/subscriptions/loader',
    },
    {
      id: 'subscription',
      path: '/subscription/manage/:id',
      access: 'customer',
      page: './pages/subscription/page',
      loader: './pages/subscription/loader',
    },
  ],
  fills: [
    { slot: headerCart, module: './fills/cart-button' },
    { slot: pageOverlay, module: './fills/overlay' },
    { slot: productPurchase, module: './fills/product-purchase', chunk: 'buy-box' },
    { slot: cardPurchase, module: './fills/card-purchase' },
    { slot: accountAddToCart, module: './fills/add-items' },
    { slot: productSubscribe, module: './fills/product-subscribe', chunk: 'buy-box' },
    { slot: productLending, module: './fills/lending', chunk: 'buy-box' },
    { slot: cartLending, module: './fills/lending', chunk: 'buy-box' },
    { slot: accountOrderActions, module: './fills/order-subscribe' },
    { slot: accountMenu, module: './fills/subscriptions-link' },
  ],
  actions: [
    { name: ACTION.add, module: './actions/add' },
    { name: ACTION.changeLine, module: './actions/change-line' },
    { name: ACTION.changeCode, module: './actions/change-code' },
    { name: ACTION.placeOrder, module: './actions/place-order' },
    { name: ACTION.restoreCart, module: './actions/restore-cart' },
  ],
  preload: './preload',
  supports: ['fees-by-emirate', 'cash-fee'],
  cookies: [
    { name: CART_COOKIE, days: COOKIE_DAYS, renewed: true },
    {
      name: PROMO_COOKIE,
      days: COOKIE_DAYS,
      fromLink: { maxLength: MAX_CODE_LENGTH, upperCase: true, flag: PROMO_IS_NEW_COOKIE },
    },
    { name: LAST_ADD_COOKIE, days: COOKIE_DAYS },
    { name: ORDERS_COOKIE, days: COOKIE_DAYS },
    { name: SENT_COOKIE, days: 1 },
  ],
  personalStorage: [DRAFT_KEY, AWAITED_KEY, PLAN_KEY, PRICES_KEY],
};
