import { addToWishlist, joinWishlist, removeFromWishlist } from '@afiya/contracts/account/wishlist';
import { wishlistSlice } from '@afiya/contracts/account/wishlist-channels';
import { createTestHost } from '@afiya/platform/testing';
import { fetchWishlist } from './account-wishlist';
import { readGuestList } from './guest-wishlist';
import { setInWishlist } from './update-wishlist';

const customer = {
  id: 1,
  first_name: 'Test',
  last_name: 'Customer',
  email: 'a@example.com',
  phone_number: '',
  language: 'en',
  is_staff: false,
};
const money = { amount: 1, currency: 'AED' };
const entry = (id) => ({
  id,
  product: { id, name: 'A', slug: 'a', brand_name: 'B' },
  variant: {
    id,
    sku: '',
    value: '',
    slug: 'default',
    stock: 1,
    price: money,
    discounted_price: null,
    vat: money,
    regular_vat: money,
    buy_one_get_one: false,
    media: [],
  },
});
const shown = (host) => host.store.read(wishlistSlice).variant_ids;

function held() {
  let release;
  const promise = new Promise((resolve) => (release = resolve));
  return { promise, release };
}

beforeEach(() => localStorage.clear());

test("a guest's tap keeps what the browser already had, whatever else is stored there", async () => {
  localStorage.setItem('wishlist', '7,junk,-1,1e99,8');
  const { host, api } = createTestHost({ remote: 'account' });
  await setInWishlist(host, 9, true);
  expect([shown(host), readGuestList(), api.requests]).toEqual([[9, 7, 8], [9, 7, 8], []]);
});

test('quick taps show at once and reach the API in their order', async () => {
  const { host, api } = createTestHost({ remote: 'account', customer });
  const [asked, slow] = [held(), held()];
  api.answer(addToWishlist, () => (asked.release(), slow.promise));
  api.answer(removeFromWishlist, () => ({ data: [] }));
  const taps = [setInWishlist(host, 5, true), setInWishlist(host, 5, false)];
  await asked.promise;
  expect([shown(host), api.requests.length]).toEqual([[], 1]);
  slow.release({ data: [entry(5)] });
  await Promise.all(taps);
  expect([shown(host), api.requests.map(({ method }) => method)]).toEqual([[], ['POST', 'DELETE']]);
});

test('a save that fails is taken back, and said', async () => {
  const { host, api, toasts } = createTestHost({ remote: 'account', customer });
  api.answer(addToWishlist, () => Promise.reject(new Error('offline')));
  await setInWishlist(host, 5, true);
  expect([shown(host), toasts.length]).toEqual([[], 1]);
});

test("the guest's list stays in the browser until the account has it", async () => {
  localStorage.setItem('wishlist', '7');
  const { host, api } = createTestHost({ remote: 'account', customer });
  api.answer(joinWishlist, () => Promise.reject(new Error('offline')));
  await expect(fetchWishlist(host, [7])).rejects.toThrow();
  expect(readGuestList()).toEqual([7]);
  api.answer(joinWishlist, () => ({ data: [entry(7), entry(3)] }));
  await fetchWishlist(host, [7]);
  expect([shown(host), readGuestList()]).toEqual([[7, 3], []]);
});

test('an answer that arrives after sign-out is dropped', async () => {
  const { host, api } = createTestHost({ remote: 'account', customer });
  api.answer(joinWishlist, async () => (await host.session.signOut(), { data: [entry(3)] }));
  await fetchWishlist(host, [7]);
  expect(shown(host)).toEqual([]);
});
