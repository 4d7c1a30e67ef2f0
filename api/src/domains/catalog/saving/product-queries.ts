import { and, eq, gt, inArray, isNull, or, type SQL } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { brands, categories, media, products, variants } from '../catalog-tables';
import { loadProducts, type StoredProduct } from './product-plan';
import { hasSku } from './sku-case';

export type Picture = typeof media.$inferSelect;

/** The products that have any of these. A SKU matches in any letter case. */
export async function findProducts(
  db: Db,
  any: { ids: number[]; sourceKeys: string[]; slugs: string[]; skus: string[] },
): Promise<StoredProduct[]> {
  const owners = await db
    .selectDistinct({ id: variants.productId })
    .from(variants)
    .where(hasSku(any.skus))
    .limit(any.skus.length * 4 + 1);
  return loadProducts(
    db,
    or(
      inArray(products.sourceKey, any.sourceKeys),
      inArray(products.slug, any.slugs),
      inArray(products.id, [...any.ids, ...owners.map(({ id }) => id)]),
    ),
  );
}

export type FoundVariant = Pick<
  typeof variants.$inferSelect,
  'id' | 'productId' | 'sku' | 'value'
> &
  Pick<typeof products.$inferSelect, 'slug' | 'sourceKey'>;

/** The variants that have one of the SKUs, or whose product has one of the keys or slugs. */
export async function findVariants(
  db: Db,
  any: { skus: string[]; sourceKeys: string[]; slugs: string[] },
): Promise<FoundVariant[]> {
  const { id, productId, sku, value } = variants;
  const { slug, sourceKey, stagedAs } = products;
  const find = (where: SQL | undefined) =>
    db
      .select({ id, productId, sku, value, slug, sourceKey })
      .from(variants)
      .innerJoin(products, eq(products.id, productId))
      .where(and(where, isNull(stagedAs)));
  // Two queries, since each then has an index.
  const found = [
    ...(await find(hasSku(any.skus))),
    ...(await find(or(inArray(sourceKey, any.sourceKeys), inArray(slug, any.slugs)))),
  ];
  return [...new Map(found.map((variant) => [variant.id, variant])).values()];
}

export function readPictures(db: Db, productIds: number[]): Promise<Picture[]> {
  return db.select().from(media).where(inArray(media.productId, productIds));
}

export type NamedProduct = StoredProduct & { brand: string; categories: string[] };

async function namesOf(db: Db, table: typeof brands | typeof categories, ids: number[]) {
  const rows = await db
    .select({ id: table.id, name: table.name })
    .from(table)
    .where(inArray(table.id, [...new Set(ids)]));
  return new Map(rows.map(({ id, name }) => [id, name]));
}

/** Every product, by id, with the names of its brand and categories. */
export async function* readAllProducts(db: Db, pageSize: number): AsyncIterable<NamedProduct[]> {
  for (let after = 0; ;) {
    const page = await db
      .select({ id: products.id })
      .from(products)
      .where(gt(products.id, after))
      .orderBy(products.id)
      .limit(pageSize);
    const ids = page.map(({ id }) => id);
    if (ids.length === 0) return;
    after = Math.max(...ids);
    const stored = await loadProducts(db, inArray(products.id, ids));
    const brandNames = await namesOf(
      db,
      brands,
      stored.map(({ row }) => row.brandId),
    );
    const categoryNames = await namesOf(
      db,
      categories,
      stored.flatMap(({ categoryIds }) => categoryIds),
    );
    yield stored
      .sort((a, b) => a.row.id - b.row.id)
      .map((product) => ({
        ...product,
        brand: brandNames.get(product.row.brandId) ?? '',
        categories: product.categoryIds.flatMap((id) => categoryNames.get(id) ?? []),
      }));
  }
}
