import { getWishlist, type VariantForSale } from '@afiya/contracts/account/wishlist';
import { wishlistSlice } from '@afiya/contracts/account/wishlist-channels';
import { sessionSlice } from '@afiya/contracts/shell/session';
import type { LoaderArgs } from '@afiya/platform';

/** A guest's list is in the browser, and the page asks for its details itself. */
export async function loader({ host, signal }: LoaderArgs): Promise<VariantForSale[]> {
  if (!host.store.read(sessionSlice).customer) return [];
  const before = host.store.read(wishlistSlice);
  const { data } = await host.api.call(getWishlist, {}, { signal });
  // Another device may have changed the list. A change made here meanwhile is newer still.
  if (host.store.read(wishlistSlice) === before)
    host.store.write(wishlistSlice, { variant_ids: data.map(({ id }) => id) });
  return data;
}
