import type { ProductDetail } from '@afiya/contracts/catalog/product';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../database/database';
import type { Entry } from '../shelf/entry';
import type { RatingsSource } from '../shelf/ratings-source';
import { products } from '../tables';

const MAX_REVIEWS = 20;

/** Adds the long texts, which are not kept in memory. Undefined if the product has just gone. */
export async function readDetail(
  db: Db,
  { product }: Entry,
  ratings?: RatingsSource,
): Promise<ProductDetail | undefined> {
  const [texts] = await db
    .select({
      summary: products.summary,
      description_html: products.descriptionHtml,
      ingredients: products.ingredients,
      directions: products.directions,
      warnings: products.warnings,
      tags: products.tags,
      dietary: products.dietary,
    })
    .from(products)
    .where(eq(products.id, product.id));
  const reviews = product.rating && ratings ? await ratings.reviews(product.id, MAX_REVIEWS) : [];
  return texts && { ...product, ...texts, reviews };
}
