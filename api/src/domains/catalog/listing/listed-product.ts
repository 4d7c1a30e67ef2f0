import type { ListedProduct } from '@afiya/contracts/catalog/endpoints';
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { IndexEntry } from '../product-index/index-entry';
import type { PriceList } from '../product-index/price-list';
import { productIn } from '../product-index/product-in-locale';

export function toListedProduct(
  locale: Locale,
  prices: PriceList,
  entry: IndexEntry,
  shownId?: number,
): ListedProduct {
  const priced = prices.of(entry);
  return { ...productIn(locale, priced), shown_variant_id: shownId ?? priced.offers[0].variantId };
}
