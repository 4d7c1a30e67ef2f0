import { and, eq, isNull, ne } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { SkuWarning } from '@afiya/contracts/backoffice/products';
import type { Db } from '../../../core/database/database';
import { products, variants } from '../catalog-tables';
import { anyCase } from '../saving/sku-case';

/** Real catalogues repeat SKUs, so it is allowed. But a sheet of SKUs cannot tell such variants apart. */
export async function sharedSkus(db: Db, productId: number): Promise<SkuWarning[]> {
  const other = alias(variants, 'other');
  const rows = await db
    .selectDistinctOn([variants.sku], {
      sku: variants.sku,
      name: products.name,
      value: other.value,
    })
    .from(variants)
    .innerJoin(other, and(eq(anyCase(other.sku), anyCase(variants.sku)), ne(other.id, variants.id)))
    .innerJoin(products, and(eq(products.id, other.productId), isNull(products.stagedAs)))
    .where(and(eq(variants.productId, productId), ne(variants.sku, '')))
    .orderBy(variants.sku, other.id);
  return rows.map(({ sku, name, value }) => ({
    sku,
    message: `The SKU ${sku} is also that of ${[name, value].filter(Boolean).join(', ')}`,
  }));
}
