import { and, eq, gt, inArray, isNull, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { brands, categories, productCategories, products, variants } from '../catalog-tables';
import { groupBy } from '../saving/batching';

const PRODUCTS_PER_READ = 1000;

/** What a file of translations may know a product by. */
export interface ProductNames extends Pick<
  typeof products.$inferSelect,
  'id' | 'slug' | 'sourceKey' | 'name' | 'optionName' | 'optionNameAr'
> {
  brand: string;
  /** Its first. */
  category: string | null;
  variants: Pick<typeof variants.$inferSelect, 'id' | 'sku' | 'value' | 'valueAr'>[];
}

export async function* readProductNames(db: Db): AsyncIterable<ProductNames[]> {
  const { id, slug, sourceKey, name, optionName, optionNameAr } = products;
  const { productId, sku, value, valueAr } = variants;
  const category = sql<string | null>`(
    select ${categories.name} from ${productCategories}
    join ${categories} on ${categories.id} = ${productCategories.categoryId}
    where ${productCategories.productId} = ${id} order by ${productCategories.position} limit 1)`;
  for (let after = 0; ;) {
    const page = await db
      .select({ id, slug, sourceKey, name, optionName, optionNameAr, brand: brands.name, category })
      .from(products)
      .innerJoin(brands, eq(brands.id, products.brandId))
      .where(and(gt(id, after), isNull(products.stagedAs)))
      .orderBy(id)
      .limit(PRODUCTS_PER_READ);
    const ids = page.map((product) => product.id);
    if (ids.length === 0) return;
    after = Math.max(...ids);
    const rows = await db
      .select({ id: variants.id, productId, sku, value, valueAr })
      .from(variants)
      .where(inArray(productId, ids));
    const variantsOf = groupBy(rows, (variant) => variant.productId);
    yield page.map((product) => ({ ...product, variants: variantsOf.get(product.id) ?? [] }));
  }
}
