import type { ListedProduct } from '@afiya/contracts/catalog/endpoints';
import type { IndexEntry, Offer } from '../product-index/index-entry';

export function toListedProduct(entry: IndexEntry, offer: Offer = entry.offers[0]): ListedProduct {
  return { ...entry.product, shown_variant_id: offer.variantId };
}
