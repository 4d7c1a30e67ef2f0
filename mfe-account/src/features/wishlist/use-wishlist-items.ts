import { describeWishlist, type VariantForSale } from '@afiya/contracts/account/wishlist';
import { MAX_WISHLIST_ITEMS, wishlistSlice } from '@afiya/contracts/account/wishlist-channels';
import { useCustomer, useHost, useSlice } from '@afiya/platform';
import { useHydrated } from '@afiya/shared-ui';
import { useEffect, useState } from 'react';
import { readGuestList } from '../../entities/wishlist/guest-wishlist';

export interface WishlistItems {
  /** Null while they are on their way. */
  items: VariantForSale[] | null;
  /** Present after a failure. */
  retry?: () => void;
}

/**
 * The wishlist slice holds the saved ids. This fetches the details of any that the page's loader
 * did not supply.
 */
export function useWishlistItems(loaded: VariantForSale[]): WishlistItems {
  const { api } = useHost();
  const isGuest = !useCustomer();
  const isHydrated = useHydrated();
  const ids = useSlice(wishlistSlice).variant_ids;
  // Null marks a variant that is no longer on sale.
  const [described, setDescribed] = useState(new Map<number, VariantForSale | null>());
  const [hasFailed, setFailed] = useState(false);

  const known = new Map([...described, ...loaded.map((item) => [item.id, item] as const)]);
  const missing = ids
    .filter((id) => !known.has(id))
    .slice(0, MAX_WISHLIST_ITEMS)
    .join();

  useEffect(() => {
    if (!missing || hasFailed) return;
    const asked = missing.split(',').map(Number);
    api.call(describeWishlist, { body: { product_variant_ids: asked } }).then(
      ({ data }) => {
        const found = asked.map((id) => [id, data.find((item) => item.id === id) ?? null] as const);
        setDescribed((before) => new Map([...before, ...found]));
      },
      () => setFailed(true),
    );
  }, [api, missing, hasFailed]);

  const items = ids.flatMap((id) => known.get(id) ?? []);
  const awaitsBrowser =
    isGuest && (!isHydrated || (ids.length === 0 && readGuestList().length > 0));
  return {
    items: awaitsBrowser || (missing && items.length === 0) ? null : items,
    retry: hasFailed ? () => setFailed(false) : undefined,
  };
}
