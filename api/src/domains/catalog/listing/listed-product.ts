import type { ListedProduct } from '@afiya/contracts/catalog/endpoints';
import type { Entry, Offer } from '../product-index/index-entry';

export function listed(entry: Entry, offer: Offer = entry.offers[0]): ListedProduct {
  return { ...entry.product, shown_variant_id: offer.variantId };
}
