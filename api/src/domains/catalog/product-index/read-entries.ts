import { and, eq, getTableColumns, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { brands, categories, media, productCategories, products } from '../catalog-tables';
import { currentVariants } from '../current-variants';
import type { IndexEntry } from './index-entry';
import type { RatingsSource } from './ratings-source';
import { toIndexEntry } from './to-index-entry';

/** How much of a long text is kept in memory, for search and for the feed. */
const EXCERPT_LENGTH = 1200;

function byProduct<Row extends { productId: number }>(rows: Row[]): Map<number, Row[]> {
  const groups = new Map<number, Row[]>();
  for (const row of rows) {
    const group = groups.get(row.productId);
    if (group) group.push(row);
    else groups.set(row.productId, [row]);
  }
  return groups;
}

/** The live products among these ids. */
export async function readEntries(
  db: Db,
  ids: number[],
  ratings?: RatingsSource,
): Promise<IndexEntry[]> {
  const { directions, warnings, ...columns } = getTableColumns(products);
  const [productRows, variantRows, mediaRows, categoryRows, summaries] = await Promise.all([
    db
      .select({
        product: {
          ...columns,
          descriptionHtml: sql<string>`left(${products.descriptionHtml}, ${EXCERPT_LENGTH})`,
          ingredients: sql<string>`left(${products.ingredients}, ${EXCERPT_LENGTH})`,
        },
        brand: { id: brands.id, name: brands.name, slug: brands.slug },
      })
      .from(products)
      .innerJoin(brands, eq(brands.id, products.brandId))
      .where(and(inArray(products.id, ids), eq(products.status, 'live'))),
    db
      .select()
      .from(currentVariants)
      .where(inArray(currentVariants.productId, ids))
      .orderBy(currentVariants.position, currentVariants.id)
      .then(byProduct),
    db
      .select()
      .from(media)
      .where(inArray(media.productId, ids))
      .orderBy(media.position, media.id)
      .then(byProduct),
    db
      .select({
        productId: productCategories.productId,
        category: { id: categories.id, name: categories.name, slug: categories.slug },
      })
      .from(productCategories)
      .innerJoin(categories, eq(categories.id, productCategories.categoryId))
      .where(inArray(productCategories.productId, ids))
      .orderBy(productCategories.position, categories.id)
      .then(byProduct),
    ratings?.summaries(ids).then(byProduct),
  ]);

  return productRows.flatMap(({ product, brand }) => {
    const [rated] = summaries?.get(product.id) ?? [];
    const entry = toIndexEntry({
      product,
      brand,
      categories: (categoryRows.get(product.id) ?? []).map(({ category }) => category),
      variants: variantRows.get(product.id) ?? [],
      media: mediaRows.get(product.id) ?? [],
      rating: rated ? { average: Math.round(rated.average * 10) / 10, count: rated.count } : null,
    });
    return entry ? [entry] : [];
  });
}
