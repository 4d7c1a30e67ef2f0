import { addToCart, getCart, setCartQuantity } from '@afiya/contracts/cart-checkout/cart';
import { applyCoupon, removeCoupon } from '@afiya/contracts/cart-checkout/coupons';
import { itemAdded, itemRemoved } from '@afiya/contracts/cart-checkout/events';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { jest } from '@jest/globals';
import { CART_COOKIE, PROMO_COOKIE } from '../../shared/storage-keys';
import { cartWith, CUSTOMER, UUID } from '../../testing/carts';
import { setCookie } from '../../shared/browser-storage';
import { countOf } from './cart-quantities';
import { addItems, enqueue, setQuantity } from './cart-queue';
import { cartSlice, editsSlice, queueSlice } from './cart-slices';

function open(cart, options = {}) {
  const test = createTestHost({ remote: 'cart-checkout', ...options });
  const { store } = test.host;
  store.write(cartSlice, cart);
  setCookie(CART_COOKIE, cart?.cart_uuid);
  setCookie(PROMO_COOKIE, cart?.coupon_code);
  return {
    ...test,
    count: () => countOf(store.read(cartSlice), store.read(editsSlice)),
    done: () => store.read(queueSlice),
    told: () => test.toasts.map(({ message }) => message),
  };
}

function refuse(code, message) {
  return () => {
    throw new ApiError(422, { code, message });
  };
}

function gate() {
  let reach, open;
  const reached = new Promise((resolve) => (reach = resolve));
  const opened = new Promise((resolve) => (open = resolve));
  return { reached, open, pass: () => (reach(), opened) };
}

afterEach(() => jest.restoreAllMocks());

test('changes show at once, go one at a time, and skip those that are overtaken', async () => {
  const { host, api, count, done } = open(cartWith(1));
  const slow = gate();
  const heard = [];
  for (const event of [itemAdded, itemRemoved])
    host.bus.on(event, ({ quantity }) => heard.push([event.name, quantity]));
  api.answer(setCartQuantity, ({ body }) => slow.pass().then(() => cartWith(body.quantity)));

  setQuantity(host, 1, 2);
  await slow.reached;
  for (const quantity of [3, 4, 3]) setQuantity(host, 1, quantity);
  const shown = [count()];
  host.store.subscribe(cartSlice, () => shown.push(count()));
  slow.open();
  await done();

  expect(new Set(shown)).toEqual(new Set([3]));
  expect(api.requests.map(({ body }) => body.quantity)).toEqual([2, 3]);
  expect(heard).toEqual([
    ['cart:item-added', 1],
    ['cart:item-added', 1],
  ]);
});

test('two adds before there is a cart go to the same one', async () => {
  const { host, api } = open(null);
  api.answer(addToCart, () => cartWith(api.requests.length));
  await Promise.all([1, 2].map(() => addItems(host, [{ variantId: 1, quantity: 1 }])));
  expect(api.requests.map(({ body }) => body.uuid)).toEqual(['', UUID]);
});

test('a lost connection is retried with one key, keeps the code, and takes the change back', async () => {
  jest.spyOn(globalThis, 'setTimeout').mockImplementation((run) => run());
  const { host, api, count, told } = open(cartWith(1, { coupon_code: 'TEN' }));
  api.answer(addToCart, () => Promise.reject(new Error('Offline')));
  expect(await addItems(host, [{ variantId: 1, quantity: 2 }])).toBe(false);
  expect([
    api.requests.length,
    new Set(api.requests.map(({ headers }) => headers['idempotency-key'])).size,
  ]).toEqual([3, 1]);
  expect([count(), host.cookie(PROMO_COOKIE), told()]).toEqual([
    1,
    'TEN',
    [expect.stringContaining('could not reach')],
  ]);
});

test('an add at the limit of the stock says that nothing was added', async () => {
  const { host, api, told } = open(cartWith(20));
  const notices = [{ code: 'quantity_cut', message: 'Only 20 of B are available' }];
  api.answer(addToCart, () => cartWith(20, { notices }));
  expect(await addItems(host, [{ variantId: 1, quantity: 1 }])).toBe(false);
  expect(told()).toEqual([expect.stringMatching(/^Nothing was added/)]);
});

test('an add that is pressed again after a reload keeps its key', async () => {
  jest.spyOn(globalThis, 'setTimeout').mockImplementation((run) => run());
  const keys = [];
  for (const { host, api } of [open(null), open(null)]) {
    api.answer(addToCart, () => Promise.reject(new Error('Offline')));
    await addItems(host, [{ variantId: 1, quantity: 1 }]);
    keys.push(api.requests[0].headers['idempotency-key']);
  }
  expect(keys).toEqual([expect.any(String), keys[0]]);
});

test('a refused change drops the code, and the shopper is told both', async () => {
  const { host, api, told } = open(cartWith(1, { coupon_code: 'TEN' }));
  api.answer(addToCart, refuse('out_of_stock', 'A is out of stock'));
  api.answer(getCart, () => cartWith(1, { coupon_code: 'TEN' }));
  api.answer(removeCoupon, () => cartWith(1));
  await addItems(host, [{ variantId: 2, quantity: 1 }]);
  expect([host.cookie(PROMO_COOKIE), host.store.read(cartSlice).coupon_code]).toEqual([
    undefined,
    null,
  ]);
  expect(told()).toEqual([expect.stringContaining('took off the code TEN'), 'A is out of stock']);
});

test.each([
  [
    'refused',
    refuse('coupon_expired', 'The code OLD expired'),
    undefined,
    ['The code OLD expired'],
  ],
  ['unanswered', () => Promise.reject(new Error('Offline')), 'OLD', []],
])('a waiting code that is %s', async (_, answer, cookie, messages) => {
  jest.spyOn(globalThis, 'setTimeout').mockImplementation((run) => run());
  const { host, api, told } = open(null);
  setCookie(PROMO_COOKIE, 'OLD');
  api.answer(addToCart, () => cartWith(1));
  api.answer(applyCoupon, answer);
  expect(await addItems(host, [{ variantId: 1, quantity: 1 }])).toBe(true);
  expect([host.cookie(PROMO_COOKIE), told()]).toEqual([cookie, messages]);
});

test('a cart that has been ordered takes its cookie and its code with it', async () => {
  const { host, api } = open(cartWith(1, { coupon_code: 'TEN' }));
  api.answer(getCart, refuse('cart_not_found', 'Gone'));
  await enqueue(host, (calls) => calls.refresh(host));
  expect([document.cookie, host.store.read(cartSlice)]).toEqual(['', null]);
});

test("an answer that comes after signing out does not bring the customer's cart back", async () => {
  const { host, api, done } = open(cartWith(1), { customer: CUSTOMER });
  const slow = gate();
  api.answer(setCartQuantity, () => slow.pass().then(() => cartWith(2)));
  setQuantity(host, 1, 2);
  await slow.reached;
  await host.session.signOut();
  setCookie(CART_COOKIE);
  slow.open();
  await done();
  expect(document.cookie).toBe('');
});
