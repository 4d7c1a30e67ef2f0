import { inArray } from 'drizzle-orm';
import type { Db } from '../../../database/database';
import { productCategories, products, variants } from '../tables';
import type { ProductInput, RefusedProduct } from './product-input';
import { groupBy } from './rows';
import { planVariants, type StoredVariant, type VariantPlan } from './variant-plan';

export interface StoredProduct {
  row: typeof products.$inferSelect;
  variants: StoredVariant[];
  categoryIds: number[];
}

export interface ProductPlan {
  input: ProductInput;
  stored: StoredProduct | undefined;
  variants: VariantPlan;
}

/** The stored products for these inputs, by source key. */
export async function loadStored(
  tx: Db,
  inputs: ProductInput[],
): Promise<Map<string | null, StoredProduct>> {
  const keys = inputs.map(({ sourceKey }) => sourceKey);
  const rows = await tx.select().from(products).where(inArray(products.sourceKey, keys));
  const ids = rows.map(({ id }) => id);
  const variantsOf = groupBy(
    await tx
      .select()
      .from(variants)
      .where(inArray(variants.productId, ids))
      .orderBy(variants.position),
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
  return new Map(
    rows.map((row) => [
      row.sourceKey,
      {
        row,
        variants: variantsOf.get(row.id) ?? [],
        categoryIds: (linksOf.get(row.id) ?? []).map(({ categoryId }) => categoryId),
      },
    ]),
  );
}

export function planProduct(
  { categoriesIfNone, ...input }: ProductInput,
  stored: StoredProduct | undefined,
): ProductPlan | RefusedProduct {
  const refuse = (reason: string): RefusedProduct => ({ outcome: 'refused', reason });
  if (!stored && !input.name) return refuse('A new product needs a title');
  if (!stored?.categoryIds.length) input.categories ??= categoriesIfNone;
  const wanted = !stored && input.variants.length === 0 ? [{}] : input.variants;
  const plan = planVariants(wanted, stored?.variants ?? []);
  if (typeof plan === 'string') return refuse(plan);
  if (!plan.hasUnpriced) return { input, stored, variants: plan };
  // Nothing goes on sale for nothing.
  plan.notes.push('It is a draft, because a variant has no price or a price of 0');
  return { input: { ...input, status: 'draft' }, stored, variants: plan };
}
