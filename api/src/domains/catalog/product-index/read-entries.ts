import { and, eq, getTableColumns, inArray, sql, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { readBatchesOfProducts } from '../batches/read-batches';
import { brands, categories, media, productCategories, products } from '../catalog-tables';
import { currentVariants } from '../current-variants';
import type { IndexEntry } from './index-entry';
import type { RatingsSource } from './ratings-source';
import { toIndexEntry } from './to-index-entry';

/** How much of a long text is kept in memory, for search and for the feed. */
const EXCERPT_LENGTH = 1200;

const excerptOf = (text: SQLWrapper) => sql<string>`left(${text}, ${EXCERPT_LENGTH})`;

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
  arabicTags: ReadonlyMap<string, string>,
  ratings?: RatingsSource,
): Promise<IndexEntry[]> {
  const { directions, warnings, directionsAr, warningsAr, ...columns } = getTableColumns(products);
  const [batchRows, productRows, variantRows, mediaRows, categoryRows, summaries] =
    await Promise.all([
      readBatchesOfProducts(db, ids).then(byProduct),
      db
        .select({
          product: {
            ...columns,
            descriptionHtml: excerptOf(products.descriptionHtml),
            descriptionHtmlAr: excerptOf(products.descriptionHtmlAr),
            ingredients: excerptOf(products.ingredients),
            ingredientsAr: excerptOf(products.ingredientsAr),
          },
          brand: { id: brands.id, name: brands.name, slug: brands.slug, nameAr: brands.nameAr },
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
          category: {
            id: categories.id,
            name: categories.name,
            slug: categories.slug,
            nameAr: categories.nameAr,
            hidden: categories.hidden,
          },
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
    const own = (categoryRows.get(product.id) ?? []).map(({ category }) => category);
    const rows = {
      product,
      brand,
      categories: own.filter(({ hidden }) => !hidden),
      hiddenCategoryIds: own.some(({ hidden }) => hidden)
        ? own.filter(({ hidden }) => hidden).map(({ id }) => id)
        : undefined,
      variants: variantRows.get(product.id) ?? [],
      media: mediaRows.get(product.id) ?? [],
      batches: batchRows.get(product.id),
      rating: rated ? { average: Math.round(rated.average * 10) / 10, count: rated.count } : null,
    };
    return toIndexEntry(rows, arabicTags) ?? [];
  });
}
