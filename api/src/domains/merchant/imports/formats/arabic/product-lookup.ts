import { groupBy, type ProductNames } from '../../../../catalog';
import type { ReadContext } from '../import-format';

/** The shop's products, by what a file may call them. Letter case never counts. */
export interface ProductLookup {
  all: ProductNames[];
  /** The shop's own sheet has slugs. In any other, a handle is first of all Shopify's. */
  byHandle(handle: string, isOwn?: boolean): ProductNames | undefined;
  bySku(sku: string): ProductNames[];
  byName(name: string): ProductNames[];
}

/** A right-to-left spreadsheet may leave invisible marks of direction around Latin text. */
export const keyOf = (text: string): string =>
  text
    .replace(/[\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, '')
    .normalize('NFC')
    .toLowerCase();

export async function openLookup({ productNames }: ReadContext): Promise<ProductLookup> {
  const all = await productNames();
  const slugs = new Map(all.map((product) => [product.slug, product]));
  const sourceKeys = new Map(all.map((product) => [product.sourceKey, product]));
  const names = groupBy(all, ({ name }) => keyOf(name));
  const skus = groupBy(
    all.flatMap((product) => product.variants.map(({ sku }) => ({ sku, product }))),
    ({ sku }) => keyOf(sku),
  );
  return {
    all,
    byHandle(handle, isOwn) {
      const [atSlug, keyed] = [
        slugs.get(keyOf(handle)),
        sourceKeys.get(`shopify:${keyOf(handle)}`),
      ];
      return isOwn ? (atSlug ?? keyed) : (keyed ?? atSlug);
    },
    bySku: (sku) => [...new Set(skus.get(keyOf(sku))?.map(({ product }) => product))],
    byName: (name) => names.get(keyOf(name)) ?? [],
  };
}
