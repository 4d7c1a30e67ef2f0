import { wishlistSlice } from '@afiya/contracts/account/wishlist-channels';
import { sessionSlice } from '@afiya/contracts/shell/session';
import { useHost, type Host } from '@afiya/platform';
import { useEffect } from 'react';
import { readGuestList } from '../entities/wishlist/guest-wishlist';

function keepInStep(host: Host): () => void {
  const { store } = host;
  let id = store.read(sessionSlice).customer?.id;

  function load(isNew: boolean): void {
    if (isNew || !id) store.write(wishlistSlice, { variant_ids: readGuestList() });
    if (id && (isNew || readGuestList().length > 0)) {
      import('../entities/wishlist/account-wishlist')
        .then(({ fetchWishlist }) => fetchWishlist(host, readGuestList()))
        .catch(host.report);
    }
  }
  const followOtherTabs = (): void => void (id || load(false));

  // The server has loaded the list of the customer for whom it rendered the page.
  load(false);
  addEventListener('storage', followOtherTabs);
  const unsubscribe = store.subscribe(sessionSlice, ({ customer }) => {
    if (customer?.id === id) return;
    id = customer?.id;
    load(true);
  });
  return () => {
    removeEventListener('storage', followOtherTabs);
    unsubscribe();
  };
}

/**
 * Keeps the wishlist slice in step with the session: the browser's list for a guest, and the
 * account's for a customer. It renders with no customer, so that it keeps no page from being reused.
 */
export function Fill(): null {
  const host = useHost();
  useEffect(() => keepInStep(host), [host]);
  return null;
}
