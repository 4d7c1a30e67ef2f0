import { joinCarts } from '@afiya/contracts/cart-checkout/cart';
import { getCouponTerms } from '@afiya/contracts/cart-checkout/coupons';
import { sessionSlice, signedIn } from '@afiya/contracts/shell/session';
import { createTestHost } from '@afiya/platform/testing';
import { jest } from '@jest/globals';
import { act, cleanup, render, screen, waitFor } from '@testing-library/react';
import { setCookie } from '../shared/browser-storage';
import { cartSlice, queueSlice } from '../entities/cart/cart-slices';
import { DRAFT_KEY, ORDERS_COOKIE } from '../shared/storage-keys';
import { cartWith, CUSTOMER, UUID } from '../testing/carts';
import { Fill as CartButton } from './cart-button';
import { Fill as Overlay } from './overlay';

function open(cart, options = {}) {
  const test = createTestHost({ remote: 'cart-checkout', ...options });
  test.host.store.write(cartSlice, cart);
  render(
    <>
      <CartButton />
      <Overlay />
    </>,
    { wrapper: test.Wrapper },
  );
  return test;
}

afterEach(() => jest.restoreAllMocks());

test('only promo_code leaves the URL, and the rest stays as it was written', async () => {
  const { router, host } = open(null, { url: '/shop?q=a%20b&promo_code=+ten&brand=1,2#top' });
  await waitFor(() =>
    expect(router.state.location).toMatchObject({ search: '?q=a%20b&brand=1,2', hash: '#top' }),
  );
  expect(host.cookie('promo_code')).toBe('TEN');
  await act(async () => host.store.read(queueSlice));
  setCookie('promo_code');
});

test('signing in joins the carts, and signing out leaves nothing behind', async () => {
  const { api, host, write, emit } = open(cartWith(1));
  api.answer(joinCarts, () => cartWith(3, { coupon_code: 'TEN' }));
  act(() => {
    write(sessionSlice, { customer: CUSTOMER });
    emit(signedIn, {});
  });
  await screen.findByRole('button', { name: 'Cart, 3 items' });
  expect([api.requests[0].body, host.cookie('promo_code')]).toEqual([{ cart_uuid: UUID }, 'TEN']);

  setCookie(ORDERS_COOKIE, 'AF-1.token');
  sessionStorage.setItem(DRAFT_KEY, '{}');
  await act(() => host.session.signOut());
  expect(screen.getByRole('button')).toHaveAccessibleName('Cart, 0 items');
  expect([document.cookie, sessionStorage.length, localStorage.length]).toEqual(['', 0, 0]);
});

test("a link's code outlasts a stale cart, and its notice names the minimum once", async () => {
  setCookie('cart_uuid', UUID);
  setCookie('promo_code', 'TEN');
  setCookie('promo_is_new', '1');
  const { api, host, toasts } = open(null);
  api.answer(getCouponTerms, () => ({ min_total: { amount: 150, currency: 'AED' } }));
  await act(async () => host.store.read(queueSlice));
  expect(toasts).toEqual([{ message: expect.stringMatching(/saved.*AED.150.00 or more/) }]);

  cleanup();
  const reloaded = open(null);
  await act(async () => reloaded.host.store.read(queueSlice));
  expect([reloaded.toasts, host.cookie('promo_code')]).toEqual([[], 'TEN']);
  setCookie('promo_code');
});

test('a cookie that the server has set is not set again', () => {
  setCookie('cart_uuid', UUID);
  const write = jest.spyOn(document, 'cookie', 'set');
  open(cartWith(1));
  expect(write.mock.calls.filter(([text]) => text.includes(UUID))).toEqual([]);
});
