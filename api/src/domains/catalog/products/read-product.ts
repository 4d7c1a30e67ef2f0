import { and, eq, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import type { ManagedProduct, ProductRow } from '@afiya/contracts/backoffice/products';
import type { Db } from '../../../core/database/database';
import { notFound } from '../../../core/http/refusal';
import { sha256 } from '../../../core/secrets';
import { brands, categories, media, productCategories, products } from '../catalog-tables';
import { currentVariants } from '../current-variants';
import { viewTerms } from '../inventory/variant-terms';

/** The products with these ids, in the order given. */
export async function readRows(db: Db, ids: number[]): Promise<ProductRow[]> {
  const { id, slug, name, status } = products;
  const firstPicture: SQL<string | null> = sql`(
    select ${media.url} from ${media} where ${media.productId} = ${id}
    order by ${media.position}, ${media.id} limit 1)`;
  const rows = await db
    .select({ id, slug, name, status, brand: brands.name, image_url: firstPicture })
    .from(products)
    .innerJoin(brands, eq(brands.id, products.brandId))
    .where(inArray(id, ids));
  const all = await db
    .select()
    .from(currentVariants)
    .where(inArray(currentVariants.productId, ids))
    .orderBy(currentVariants.position, currentVariants.id);
  return rows
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((row) => ({
      ...row,
      variants: all
        .filter(({ productId }) => productId === row.id)
        .map((each) => ({
          ...viewTerms(each),
          value: each.value,
          value_ar: each.valueAr,
          sku: each.sku,
          barcode: each.barcode,
          oversell: each.oversell,
        })),
    }));
}

export async function readProduct(db: Db, id: number): Promise<ManagedProduct> {
  const [row] = await readRows(db, [id]);
  const [texts] = await db
    .select({
      tags: products.tags,
      dietary: products.dietary,
      zero_rated: products.zeroRated,
      option_name: products.optionName,
      summary: products.summary,
      description_html: products.descriptionHtml,
      ingredients: products.ingredients,
      directions: products.directions,
      warnings: products.warnings,
      name_ar: products.nameAr,
      option_name_ar: products.optionNameAr,
      summary_ar: products.summaryAr,
      description_html_ar: products.descriptionHtmlAr,
      ingredients_ar: products.ingredientsAr,
      directions_ar: products.directionsAr,
      warnings_ar: products.warningsAr,
    })
    .from(products)
    .where(and(eq(products.id, id), isNull(products.stagedAs)));
  if (!row || !texts) throw notFound('Product not found');
  const placed = await db
    .select({ name: categories.name })
    .from(productCategories)
    .innerJoin(categories, eq(categories.id, productCategories.categoryId))
    .where(eq(productCategories.productId, id))
    .orderBy(productCategories.position, categories.id);
  const pictures = await db
    .select()
    .from(media)
    .where(eq(media.productId, id))
    .orderBy(media.position, media.id);

  const product = {
    ...row,
    ...texts,
    categories: placed.map(({ name }) => name),
    pictures: pictures.map(({ url, alt, variantId }) => ({
      url,
      alt,
      variant: variantId === null ? null : row.variants.findIndex((each) => each.id === variantId),
    })),
  };
  // Made from the content, so that every writer moves it. A sale does not.
  const content = JSON.stringify(product, (key, value: unknown) => (key === 'stock' ? 0 : value));
  return { ...product, version: sha256(content).slice(0, 16) };
}
