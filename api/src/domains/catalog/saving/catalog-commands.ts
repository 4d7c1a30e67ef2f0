import { and, eq, notInArray } from 'drizzle-orm';
import type { Changes } from '../../../core/database/changes';
import type { Db } from '../../../core/database/database';
import { refreshIndex } from '../catalog-changes';
import { brands, categories, media, productCategories, products } from '../catalog-tables';
import type { SaveOptions } from './prepare-writes';
import type { ProductInput, SaveResult } from './product-input';
import { ensureCollections } from './save-collections';
import { saveProducts } from './save-products';

/** Creates or updates products by source key, with the brands and categories that are given. */
export async function addProducts(
  tx: Db,
  changes: Changes,
  given: {
    products: ProductInput[];
    brands: Parameters<typeof ensureCollections>[2];
    categories: Parameters<typeof ensureCollections>[2];
  },
  options: SaveOptions,
): Promise<SaveResult[]> {
  await ensureCollections(tx, 'brand', given.brands);
  await ensureCollections(tx, 'category', given.categories);
  const results = await saveProducts(tx, given.products, options);
  await refreshIndex(tx, changes);
  return results;
}

export async function addPictures(
  tx: Db,
  changes: Changes,
  pictures: (typeof media.$inferInsert)[],
): Promise<void> {
  await tx.insert(media).values(pictures);
  await refreshIndex(tx, changes, [...new Set(pictures.map(({ productId }) => productId))]);
}

/** Answers with how many there were. */
export async function removeDemoProducts(tx: Db, changes: Changes): Promise<number> {
  const removed = await tx
    .delete(products)
    .where(eq(products.demo, true))
    .returning({ id: products.id });
  const usedBrands = tx.select({ id: products.brandId }).from(products);
  const usedCategories = tx.select({ id: productCategories.categoryId }).from(productCategories);
  for (const [table, used] of [
    [brands, usedBrands],
    [categories, usedCategories],
  ] as const) {
    await tx.delete(table).where(and(eq(table.demo, true), notInArray(table.id, used)));
    // The merchant's own products have moved into these, so only the demo's words and pictures go.
    await tx
      .update(table)
      .set({ demo: false, description: '', imageUrl: null })
      .where(eq(table.demo, true));
  }
  await refreshIndex(tx, changes);
  return removed.length;
}
