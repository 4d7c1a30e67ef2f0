import type { ListedProduct } from '@afiya/contracts/catalog/endpoints';
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { IndexEntry, Offer } from '../product-index/index-entry';
import { productIn } from '../product-index/product-in-locale';

export function toListedProduct(
  locale: Locale,
  entry: IndexEntry,
  offer: Offer = entry.offers[0],
): ListedProduct {
  return { ...productIn(locale, entry), shown_variant_id: offer.variantId };
}
