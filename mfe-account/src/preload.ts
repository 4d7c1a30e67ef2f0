import { sessionSlice } from '@afiya/contracts/shell/session';
import type { PreloadArgs } from '@afiya/platform';
import { fetchWishlist } from './entities/wishlist/account-wishlist';

export async function preload({ host }: PreloadArgs): Promise<void> {
  if (host.store.read(sessionSlice).customer) await fetchWishlist(host, []);
}
