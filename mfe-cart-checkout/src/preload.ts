import type { PreloadArgs } from '@afiya/platform';
import { storeCart, fetchCart } from './entities/cart/fetch-cart';

export async function preload({ host, url }: PreloadArgs): Promise<void> {
  // Checkout's loader fetches the cart itself.
  if (url.pathname === '/checkout') return;
  storeCart(host, await fetchCart(host));
}
