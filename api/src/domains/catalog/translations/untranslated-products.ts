import { and, desc, eq, exists, isNull, or, type SQL } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { products, variants } from '../catalog-tables';
import { columnNeedsArabic } from './needs-arabic';

/** By what the back office calls each text. */
function gapsOf(db: Db): Record<string, SQL> {
  const values = db
    .select({ id: variants.id })
    .from(variants)
    .where(
      and(eq(variants.productId, products.id), columnNeedsArabic(variants.value, variants.valueAr)),
    );
  return {
    name: columnNeedsArabic(products.name, products.nameAr),
    summary: columnNeedsArabic(products.summary, products.summaryAr),
    option: columnNeedsArabic(products.optionName, products.optionNameAr),
    variants: exists(values),
    description: columnNeedsArabic(products.descriptionHtml, products.descriptionHtmlAr),
    ingredients: columnNeedsArabic(products.ingredients, products.ingredientsAr),
    directions: columnNeedsArabic(products.directions, products.directionsAr),
    warnings: columnNeedsArabic(products.warnings, products.warningsAr),
  };
}

const hasGaps = (db: Db) => and(isNull(products.stagedAs), or(...Object.values(gapsOf(db))));

export async function countUntranslatedProducts(db: Db): Promise<number> {
  return db.$count(products, hasGaps(db));
}

/** Those on sale first, each with the texts that it lacks. */
export async function readUntranslatedProducts(
  db: Db,
  { offset, limit }: { offset: number; limit: number },
): Promise<{ id: number; name: string; missing: string[] }[]> {
  const rows = await db
    .select({ id: products.id, name: products.name, gaps: gapsOf(db) })
    .from(products)
    .where(hasGaps(db))
    .orderBy(desc(products.status), products.id)
    .limit(limit)
    .offset(offset);
  return rows.map(({ gaps, ...row }) => ({
    ...row,
    missing: Object.keys(gaps).filter((text) => gaps[text]),
  }));
}
