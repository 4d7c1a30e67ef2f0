import type { ListedProduct } from '@afiya/contracts/catalog/endpoints';
import type { Entry, Offer } from '../shelf/entry';

export function listed(entry: Entry, offer: Offer = entry.offers[0]): ListedProduct {
  return { ...entry.product, shown_variant_id: offer.variantId };
}
