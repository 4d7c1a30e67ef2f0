import {
  addToWishlist,
  getWishlist,
  joinWishlist,
  removeFromWishlist,
} from '@afiya/contracts/account/wishlist';
import { MAX_WISHLIST_ITEMS, wishlistSlice } from '@afiya/contracts/account/wishlist-channels';
import { sessionSlice } from '@afiya/contracts/shell/session';
import type { Host, Store } from '@afiya/platform';
import { writeGuestList } from './guest-wishlist';

/**
 * The latest wishlist request of each page. The next request waits for it, so that quick taps reach
 * the API in order.
 */
const lastCalls = new WeakMap<Store, Promise<unknown>>();

const customerId = ({ store }: Host): number | undefined => store.read(sessionSlice).customer?.id;

/**
 * Queues a request and shows the list that it returns, unless a later request is queued or another
 * customer has signed in.
 */
async function enqueue(host: Host, call: () => Promise<{ data: { id: number }[] }>): Promise<void> {
  const asker = customerId(host);
  const before = lastCalls.get(host.store)?.catch(() => undefined);
  const mine = Promise.resolve(before).then(() => (customerId(host) === asker ? call() : null));
  lastCalls.set(host.store, mine);
  const answer = await mine;
  if (!answer || lastCalls.get(host.store) !== mine || customerId(host) !== asker) return;
  host.store.write(wishlistSlice, { variant_ids: answer.data.map(({ id }) => id) });
}

/** Reads the account's list, after moving the guest's into it. */
export function fetchWishlist(host: Host, guestIds: number[]): Promise<void> {
  return enqueue(host, async () => {
    if (guestIds.length === 0) return host.api.call(getWishlist);
    const body = { product_variant_ids: guestIds.slice(0, MAX_WISHLIST_ITEMS) };
    const joined = await host.api.call(joinWishlist, { body });
    writeGuestList([]);
    return joined;
  });
}

export function saveToAccount(host: Host, variantId: number, isWanted: boolean): Promise<void> {
  const body = { product_variant_id: variantId };
  return enqueue(host, () =>
    host.api.call(isWanted ? addToWishlist : removeFromWishlist, { body }),
  );
}
