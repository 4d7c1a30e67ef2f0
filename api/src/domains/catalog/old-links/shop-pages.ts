import { productPath, STANDING_PATHS, tagSlug } from '@afiya/contracts/catalog/paths';
import { eq } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import { products } from '../catalog-tables';
import { columnsOf } from '../listing/filter-columns';
import { collectionAt } from '../listing/live-addresses';
import type { ProductIndex } from '../product-index/product-index';

/** The shell's own, and the back office with all that it may come to have. */
const RESERVED =
  /^(api|internal|media|releases|session|shell|sandbox|admin|healthz|livez|readyz|favicon\.\w+|\.well-known)$/i;

/** What the shop serves just now. */
export interface ShopPages {
  productIndex: ProductIndex;
  isPage(segments: string[]): Promise<boolean>;
  /** The live product that came from a file under this key, or else has this slug. */
  findProduct(sourceKey: string, slug?: string): Promise<string | undefined>;
  /** The same with every source key read once, for checking a whole file. */
  preloaded(): Promise<ShopPages>;
}

/** Whether the merchant has a live page at `/pages/{slug}`. */
export type HasPage = (slug: string) => Promise<boolean>;

/** The release registry supplies this: the patterns of every remote's pages. */
export type LivePaths = () => Promise<string[]>;

function matches(pattern: string, segments: string[]): boolean {
  const parts = pattern.toLowerCase().split('/').filter(Boolean);
  const isOpen = parts.at(-1) === '*';
  const fixed = isOpen ? parts.slice(0, -1) : parts;
  return (
    (isOpen ? segments.length >= fixed.length : segments.length === fixed.length) &&
    fixed.every((part, at) => part.startsWith(':') || part === segments[at]?.toLowerCase())
  );
}

export function createShopPages(
  { db }: Core,
  productIndex: ProductIndex,
  livePaths: LivePaths,
  hasPage: HasPage,
): ShopPages {
  const patterns = async () => [...STANDING_PATHS, ...(await livePaths())];

  function pathOf(id: number | undefined, slug = ''): string | undefined {
    const entry = id === undefined ? productIndex.bySlug(slug) : productIndex.byId(id);
    return entry && productPath(entry.product.slug);
  }

  const pages: ShopPages = {
    productIndex,
    async isPage(segments) {
      const [first = '', second = '', third] = segments;
      if (RESERVED.test(first)) return true;
      const matching = (await patterns()).filter((pattern) => matches(pattern, segments));
      if (matching.some((pattern) => !pattern.includes(':'))) return true;

      // The catalogue's routes take any name, and have a page only for those that it knows.
      if (first === 'product') return productIndex.bySlug(second) !== undefined;
      if (first === 'pages') return !third && hasPage(second);
      if (first !== 'shop') return matching.length > 0;
      return third
        ? collectionAt(productIndex, segments) !== undefined
        : hasTag(productIndex, second);
    },
    async findProduct(sourceKey, slug) {
      const [own] = /\p{Cc}/u.test(sourceKey)
        ? []
        : await db
            .select({ id: products.id })
            .from(products)
            .where(eq(products.sourceKey, sourceKey));
      return pathOf(own?.id, slug);
    },
    async preloaded() {
      const rows = await db.select({ id: products.id, key: products.sourceKey }).from(products);
      const ids = new Map(rows.map(({ id, key }) => [key, id]));
      return { ...pages, findProduct: async (sourceKey, slug) => pathOf(ids.get(sourceKey), slug) };
    },
  };
  return pages;
}

export const hasTag = (productIndex: ProductIndex, tag: string): boolean =>
  columnsOf(productIndex).rowsOf(`tag ${tagSlug(tag)}`).length > 0;
