import type { ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import { tagSlug } from '@afiya/contracts/catalog/paths';
import type { Collection } from '@afiya/contracts/catalog/product';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { unescape } from 'node:querystring';
import { nonEmptyCollections } from '../product-index/indexed-collections';
import type { ProductIndex } from '../product-index/product-index';
import { columnsOf, offerColumnsOf, REDUCED } from './filter-columns';

const KINDS = new Map<string, ListKind>([
  ['brand', 'brands'],
  ['category', 'categories'],
  ['goal', 'goals'],
]);

/** A path's parts, decoded. */
export function segmentsOf(address: string): string[] {
  const parts = (address.split(/[?#]/)[0] ?? '').split('/').filter(Boolean);
  return parts.map((part) => unescape(part).normalize('NFC'));
}

/** The brand, category or goal whose page has these segments, now or before it was renamed. */
export function collectionAt(
  productIndex: ProductIndex,
  [shop, kind = '', key, ...more]: string[],
  locale?: Locale,
): Collection | undefined {
  const listed = KINDS.get(kind);
  return shop === 'shop' && listed && key && more.length === 0
    ? productIndex.collection(listed, key, locale)
    : undefined;
}

/**
 * Whether a link to a product or a list would show a shopper anything. False too for a hidden brand,
 * category or goal, and undefined for an address that is not the catalogue's.
 */
export function hasLiveProducts(productIndex: ProductIndex, address: string): boolean | undefined {
  const segments = segmentsOf(address);
  const [first, second, third] = segments;
  if (first === 'product' && second) return productIndex.bySlug(second) !== undefined;
  if (first !== 'shop') return undefined;
  if (!second) return productIndex.featured().length > 0;
  if (third) {
    const list = collectionAt(productIndex, segments);
    return list !== undefined && nonEmptyCollections([list]).length > 0;
  }
  if (second === 'brand') return nonEmptyCollections(productIndex.brands()).length > 0;
  if (second === 'category') return nonEmptyCollections(productIndex.categories()).length > 0;
  const { rowsOf } = columnsOf(productIndex);
  if (second !== 'sale') return rowsOf(`tag ${tagSlug(second)}`).length > 0;
  return productIndex
    .prices()
    .arranged('has sale', () => offerColumnsOf(productIndex).flags.some((flag) => flag & REDUCED));
}
