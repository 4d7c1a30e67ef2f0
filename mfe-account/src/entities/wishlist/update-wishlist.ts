import {
  MAX_WISHLIST_ITEMS,
  wishlistItemAdded,
  wishlistSlice,
} from '@afiya/contracts/account/wishlist-channels';
import type { ProductOffer } from '@afiya/contracts/catalog/slots';
import { sessionSlice } from '@afiya/contracts/shell/session';
import { isRefusal, type Host } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { saveToAccount } from './account-wishlist';
import { readGuestList, writeGuestList } from './guest-wishlist';

/**
 * Shows the change at once, and undoes it if it cannot be saved. Resolves with whether it was
 * saved.
 */
export async function setInWishlist(
  host: Host,
  variantId: number,
  isWanted: boolean,
): Promise<boolean> {
  const { store, toast } = host;
  const { customer } = store.read(sessionSlice);
  const ids = (): number[] => store.read(wishlistSlice).variant_ids;
  const show = (wanted: boolean): void =>
    store.write(wishlistSlice, {
      variant_ids: [...(wanted ? [variantId] : []), ...ids().filter((id) => id !== variantId)],
    });

  // A very early tap can come before the browser's list has been read.
  if (!customer) store.write(wishlistSlice, { variant_ids: readGuestList() });
  if (isWanted && ids().length >= MAX_WISHLIST_ITEMS) {
    toast.show({
      type: 'warning',
      message: t('A wishlist holds up to {count, plural, other {# items}}. Remove one first', {
        count: MAX_WISHLIST_ITEMS,
      }),
    });
    return false;
  }
  show(isWanted);
  try {
    if (customer) await saveToAccount(host, variantId, isWanted);
    else writeGuestList(ids());
    return true;
  } catch (error) {
    if (store.read(sessionSlice).customer?.id === customer?.id) show(!isWanted);
    toast.show({
      type: 'danger',
      message: isRefusal(error)
        ? error.message
        : t('Your wishlist could not be saved. Please try again'),
    });
    return false;
  }
}

/** A tap on a heart. */
export async function toggleInWishlist(
  host: Host,
  { product, variant_id, variants }: ProductOffer,
): Promise<void> {
  const before = host.store.read(wishlistSlice).variant_ids;
  const isWanted = !before.includes(variant_id);
  const variant = variants.find(({ id }) => id === variant_id);
  if (!(await setInWishlist(host, variant_id, isWanted)) || !isWanted || !variant) return;
  // The toast shows only once, so that the shopper learns where the list is. After that, the filled
  // heart is enough.
  if (before.length === 0) {
    host.toast.show({
      type: 'success',
      message: t('Saved to your wishlist'),
      link: { label: t('View wishlist'), to: '/wishlist' },
    });
  }
  host.bus.emit(wishlistItemAdded, {
    product_id: product.id,
    product_name: product.name,
    brand_name: product.brand_name,
    variant_id,
    variant_value: variant.value,
    shelf_price: variant.shelf_price,
    zero_rated: product.zero_rated,
  });
}
