import { and, inArray, isNull, type SQL } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import type { Batch } from '../batches/batch-tables';
import { readBatchesOfProducts } from '../batches/read-batches';
import { productCategories, products } from '../catalog-tables';
import { currentVariants } from '../current-variants';
import { readImportedSales, type StoredSale } from '../promotions/imported-sales';
import { groupBy } from './batching';
import type { ProductInput, RefusedProduct } from './product-input';
import { planVariants, type StoredVariant, type VariantPlan } from './variant-plan';

export interface StoredProduct {
  row: typeof products.$inferSelect;
  variants: StoredVariant[];
  categoryIds: number[];
  importedSales: StoredSale[];
  /** Those that have units. */
  batches: Batch[];
}

export interface ProductPlan {
  input: ProductInput;
  stored: StoredProduct | undefined;
  variants: VariantPlan;
}

/** The products that match, leaving out those that an import is still staging. */
export async function loadProducts(tx: Db, where: SQL | undefined): Promise<StoredProduct[]> {
  const rows = await tx
    .select()
    .from(products)
    .where(and(where, isNull(products.stagedAs)));
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const variantsOf = groupBy(
    await tx
      .select()
      .from(currentVariants)
      .where(inArray(currentVariants.productId, ids))
      .orderBy(currentVariants.position, currentVariants.id),
    ({ productId }) => productId,
  );
  const linksOf = groupBy(
    await tx
      .select()
      .from(productCategories)
      .where(inArray(productCategories.productId, ids))
      .orderBy(productCategories.position),
    ({ productId }) => productId,
  );
  const salesOf = groupBy(await readImportedSales(tx, ids), ({ productId }) => productId);
  const batchesOf = groupBy(await readBatchesOfProducts(tx, ids), ({ productId }) => productId);
  return rows.map((row) => ({
    row,
    variants: variantsOf.get(row.id) ?? [],
    importedSales: salesOf.get(row.id) ?? [],
    batches: batchesOf.get(row.id) ?? [],
    categoryIds: (linksOf.get(row.id) ?? []).map(({ categoryId }) => categoryId),
  }));
}

export function planProduct(
  { categoriesIfNone, descriptionIfNone, partial, ...input }: ProductInput,
  stored: StoredProduct | undefined,
): ProductPlan | RefusedProduct {
  const refuse = (reason: string): RefusedProduct => ({ outcome: 'refused', reason });
  if (!stored && !input.name) return refuse('A new product needs a title');
  if (!stored?.categoryIds.length) input.categories ??= categoriesIfNone;
  if (!stored?.row.descriptionHtml) input.descriptionHtml ??= descriptionIfNone;
  const wanted = !stored && input.variants.length === 0 ? [{}] : input.variants;
  const plan = planVariants(wanted, stored?.variants ?? [], partial, stored?.batches);
  if (typeof plan === 'string') return refuse(plan);
  if (!plan.hasUnpriced) return { input, stored, variants: plan };
  // Nothing goes on sale for nothing.
  plan.notes.push('It is a draft, because a variant has no price or a price of 0');
  return { input: { ...input, status: 'draft' }, stored, variants: plan };
}
