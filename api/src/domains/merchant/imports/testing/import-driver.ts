import { eq, sql } from 'drizzle-orm';
import type { TestAnswer, TestShop } from '../../../../testing/test-shop';
import {
  brands,
  categories,
  productCategories,
  products,
  variants,
} from '../../../catalog/catalog-tables';

export interface ImportDriver {
  send(file: string | Uint8Array, query?: string): Promise<TestAnswer>;
  /** The rows of products, variants, brands, categories and their links. */
  everything(): Promise<object[][]>;
  stored(slug: string): Promise<object>;
  clear(): Promise<void>;
}

export function importDriver({ db, operator }: TestShop): ImportDriver {
  return {
    send: (file, query = 'no_images=1') =>
      operator('POST', `/api/operator/imports?${query}`, Buffer.from(file)),
    everything: () =>
      Promise.all(
        [products, variants, brands, categories, productCategories].map((table) =>
          db
            .select()
            .from(table)
            .orderBy(sql`1, 2`),
        ),
      ),
    async stored(slug) {
      const [product] = await db.select().from(products).where(eq(products.slug, slug));
      const own = await db
        .select()
        .from(variants)
        .where(eq(variants.productId, product?.id ?? 0))
        .orderBy(variants.position);
      return { ...product, variants: own };
    },
    async clear() {
      for (const table of [products, brands, categories]) await db.delete(table);
    },
  };
}
