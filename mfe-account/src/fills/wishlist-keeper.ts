import { wishlistSlice } from '@afiya/contracts/account/wishlist-channels';
import { useCustomer, useHost } from '@afiya/platform';
import { useEffect, useRef } from 'react';
import { readGuestList } from '../entities/wishlist/guest-wishlist';

/**
 * Keeps the wishlist slice in step with the session: the browser's list for a guest, and the
 * account's for a customer.
 */
export function Fill(): null {
  const host = useHost();
  const id = useCustomer()?.id;
  // The server has loaded the list of the customer for whom it rendered the page.
  const loadedFor = useRef(id);

  useEffect(() => {
    const showGuestList = (): void =>
      host.store.write(wishlistSlice, { variant_ids: readGuestList() });
    const isNew = loadedFor.current !== id;
    loadedFor.current = id;
    if (isNew || !id) showGuestList();
    if (!id) {
      addEventListener('storage', showGuestList);
      return () => removeEventListener('storage', showGuestList);
    }
    if (isNew || readGuestList().length > 0) {
      import('../entities/wishlist/account-wishlist')
        .then(({ fetchWishlist }) => fetchWishlist(host, readGuestList()))
        .catch(host.report);
    }
  }, [host, id]);

  return null;
}
