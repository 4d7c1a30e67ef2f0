import { and, eq, notInArray } from 'drizzle-orm';
import type { ProductEdit } from '@afiya/contracts/backoffice/products';
import { toFils } from '@afiya/contracts/common/amounts';
import type { Db } from '../../../core/database/database';
import { invalidField } from '../../../core/http/refusal';
import { refuseToStopCounting } from '../batches/fit-batches';
import { variants } from '../catalog-tables';
import { requireStockAsSeen } from '../inventory/variant-terms';
import { slugMaker } from '../saving/slugs';

export type StoredVariant = typeof variants.$inferSelect;

/** Pairs by id, so a renamed variant keeps its link, its carts and its subscribers. Gives the ids. */
export async function writeVariants(
  tx: Db,
  productId: number,
  stored: StoredVariant[],
  wanted: ProductEdit['variants'],
): Promise<number[]> {
  const byId = new Map(stored.map((variant) => [variant.id, variant]));
  const slugFor = slugMaker(
    stored.map(({ slug }) => slug),
    'default',
  );
  const ids: number[] = [];

  for (const [position, edit] of wanted.entries()) {
    const { value, sku, barcode, oversell } = edit;
    const old = byId.get(edit.id ?? 0);
    if (edit.id && !old)
      throw invalidField(`variants.${position}.id`, `The variant "${value}" has been deleted`);
    const fields = {
      value,
      valueAr: edit.value_ar,
      sku,
      barcode,
      oversell,
      position,
      shelfPrice: toFils(edit.shelf_price),
      reducedPrice: edit.reduced_price === null ? null : toFils(edit.reduced_price),
      buyOneGetOne: edit.buy_one_get_one,
      stock: edit.stock === undefined ? (old?.stock ?? null) : edit.stock,
    };
    if (!old) {
      const [added] = await tx
        .insert(variants)
        .values({ ...fields, productId, slug: slugFor(value) })
        .returning();
      ids.push((added as StoredVariant).id);
      continue;
    }
    if (edit.stock !== undefined)
      requireStockAsSeen(`variants.${position}.stock`, old.stock, edit.stock_was);
    if (edit.stock === null) await refuseToStopCounting(tx, old.id, `variants.${position}.stock`);
    await tx.update(variants).set(fields).where(eq(variants.id, old.id));
    ids.push(old.id);
  }

  await tx
    .delete(variants)
    .where(and(eq(variants.productId, productId), notInArray(variants.id, ids)));
  return ids;
}
