import { and, eq, notExists, notInArray, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { refreshIndex } from '../catalog-changes';
import { publishProductChanges, type Audience } from '../catalog-events';
import { brands, categories, goals, media, productCategories, products } from '../catalog-tables';
import { forgetMovements } from '../inventory/record-movements';
import type { SaveOptions } from './prepare-writes';
import type { ProductInput, SaveResult } from './product-input';
import { ensureCollections } from './save-collections';
import { saveProducts } from './save-products';

/** Creates or updates products by source key, with the brands and categories that are given. */
export async function addProducts(
  tx: Db,
  audience: Audience,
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
  for (const change of ['created', 'updated'] as const) {
    const ids = results.flatMap((result) => (result.outcome === change ? [result.id] : []));
    await publishProductChanges(tx, audience, change, ids);
  }
  await refreshIndex(tx, audience.changes);
  return results;
}

export async function addPictures(
  tx: Db,
  audience: Audience,
  pictures: (typeof media.$inferInsert)[],
): Promise<void> {
  await tx.insert(media).values(pictures);
  const ids = [...new Set(pictures.map(({ productId }) => productId))];
  await publishProductChanges(tx, audience, 'updated', ids);
  await refreshIndex(tx, audience.changes, ids);
}

export async function addGoals(
  tx: Db,
  audience: Audience,
  rows: (typeof goals.$inferInsert)[],
): Promise<void> {
  await tx.insert(goals).values(rows).onConflictDoNothing();
  await refreshIndex(tx, audience.changes, []);
}

/** Answers with how many there were. */
export async function removeDemoProducts(tx: Db, audience: Audience): Promise<number> {
  const isDemo = eq(products.demo, true);
  const removed = await tx.select({ id: products.id }).from(products).where(isDemo).for('update');
  const ids = removed.map(({ id }) => id);
  await publishProductChanges(tx, audience, 'deleted', ids);
  await tx.delete(products).where(isDemo);
  await forgetMovements(tx, ids);
  const hasProducts = tx
    .select({ id: products.id })
    .from(products)
    .where(sql`${products.id} = any(${goals.productIds})`);
  await tx.delete(goals).where(and(eq(goals.demo, true), notExists(hasProducts)));
  await tx
    .update(goals)
    .set({ demo: false, description: '', descriptionAr: '' })
    .where(eq(goals.demo, true));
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
      .set({ demo: false, description: '', descriptionAr: '', imageUrl: null })
      .where(eq(table.demo, true));
  }
  await refreshIndex(tx, audience.changes);
  return removed.length;
}
