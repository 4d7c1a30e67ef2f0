import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { products, variants } from '../catalog-tables';

export interface CountedStock {
  variantId: number;
  productId: number;
  productName: string;
  variantValue: string;
  sku: string;
  stock: number;
}

/** Of those of the variants that are on sale and have their stock counted. */
export function readCountedStock(db: Db, variantIds: number[]): Promise<CountedStock[]> {
  return db
    .select({
      variantId: variants.id,
      productId: products.id,
      productName: products.name,
      variantValue: variants.value,
      sku: variants.sku,
      stock: sql<number>`${variants.stock}`,
    })
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId))
    .where(
      and(
        sql`${variants.id} = any(${`{${variantIds.join()}}`}::text::integer[])`,
        isNotNull(variants.stock),
        eq(products.status, 'live'),
      ),
    );
}
