/** The actions in the manifest, which forms post to when scripts are off or have yet to arrive. */
export const ACTION = {
  add: 'add',
  changeLine: 'change-line',
  changeCode: 'change-code',
  placeOrder: 'place-order',
  restoreCart: 'restore-cart',
} as const;

export const CART_PATH = '/cart';
