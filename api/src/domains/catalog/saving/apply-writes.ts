import { inArray } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { productCategories, products, variants } from '../catalog-tables';
import type { SaleChange } from '../promotions/imported-sales';
import { insertRows, updateRows, type Change } from './bulk-rows';

/** Rows to write, with every id settled. They can wait as JSON until it is time. */
export interface Writes {
  newProducts: (typeof products.$inferInsert)[];
  newVariants: (typeof variants.$inferInsert)[];
  productChanges: Change<typeof products.$inferSelect>[];
  variantChanges: Change<typeof variants.$inferSelect>[];
  /** Products that leave all their categories, to be in those of `newLinks`. */
  unlinked: number[];
  newLinks: (typeof productCategories.$inferInsert)[];
  /** Only an import has these, and `publishStaged` writes them. */
  sales: SaleChange[];
}

export const noWrites = (): Writes => ({
  newProducts: [],
  newVariants: [],
  productChanges: [],
  variantChanges: [],
  unlinked: [],
  newLinks: [],
  sales: [],
});

export async function applyWrites(tx: Db, writes: Writes): Promise<void> {
  // Variants first, as a checkout locks them first.
  await updateRows(tx, variants, writes.variantChanges);
  await updateRows(tx, products, writes.productChanges);
  await insertRows(tx, products, writes.newProducts);
  await insertRows(tx, variants, writes.newVariants);
  if (writes.unlinked.length > 0)
    await tx.delete(productCategories).where(inArray(productCategories.productId, writes.unlinked));
  await insertRows(tx, productCategories, writes.newLinks);
}
