import {
  and,
  count,
  desc,
  eq,
  inArray,
  isNotNull,
  isNull,
  lte,
  not,
  or,
  type SQL,
} from 'drizzle-orm';
import { LOW_STOCK, type ProductView } from '@afiya/contracts/backoffice/limits';
import type { ProductRow } from '@afiya/contracts/backoffice/products';
import type { Today } from '@afiya/contracts/backoffice/today';
import type { PageMeta } from '@afiya/contracts/common/paging';
import type { Db } from '../../../core/database/database';
import { contains, everyWord, pageOf, type Paging } from '../../../core/database/list-queries';
import { brands, products, variants } from '../catalog-tables';
import { currentVariants } from '../current-variants';
import { readRows } from './read-product';

const isLive = eq(products.status, 'live');
const isLow = and(lte(variants.stock, LOW_STOCK), not(variants.oversell));

export async function listProducts(
  db: Db,
  query: Paging & { q?: string; view?: ProductView },
): Promise<{ data: ProductRow[]; meta: PageMeta }> {
  const hasVariant = (where: SQL | undefined) =>
    inArray(products.id, db.select({ id: variants.productId }).from(variants).where(where));
  const views: Record<ProductView, SQL | undefined> = {
    live: isLive,
    draft: not(isLive),
    low_stock: and(isLive, hasVariant(isLow)),
    sale: inArray(
      products.id,
      db
        .select({ id: currentVariants.productId })
        .from(currentVariants)
        .where(isNotNull(currentVariants.reducedPrice)),
    ),
    buy_one_get_one: hasVariant(eq(variants.buyOneGetOne, true)),
  };
  const where = and(
    isNull(products.stagedAs),
    query.view && views[query.view],
    everyWord(query.q, (word) => [
      contains(products.name, word),
      contains(products.nameAr, word),
      inArray(
        products.brandId,
        db.select({ id: brands.id }).from(brands).where(contains(brands.name, word)),
      ),
      hasVariant(or(contains(variants.sku, word), contains(variants.barcode, word))),
    ]),
  );
  const { rows, meta } = await pageOf(
    db.select({ id: products.id }).from(products).where(where).orderBy(desc(products.id)),
    await db.$count(products, where),
    query,
  );
  return {
    data: await readRows(
      db,
      rows.map(({ id }) => id),
    ),
    meta,
  };
}

/** Variants on sale that are running out, the emptiest first. */
export async function readLowStock(db: Db, limit: number): Promise<Today['low_stock']> {
  const ofProduct = eq(products.id, variants.productId);
  const rows = await db
    .select({
      product_id: products.id,
      variant_id: variants.id,
      name: products.name,
      value: variants.value,
      stock: variants.stock,
    })
    .from(variants)
    .innerJoin(products, ofProduct)
    .where(and(isLive, isLow))
    .orderBy(variants.stock, variants.id)
    .limit(limit);
  const [all] = await db
    .select({ total: count() })
    .from(variants)
    .innerJoin(products, ofProduct)
    .where(and(isLive, isLow));
  return { data: rows.map((row) => ({ ...row, stock: row.stock ?? 0 })), total: all?.total ?? 0 };
}
