import type { ProductDetail } from '@afiya/contracts/catalog/product';
import { sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { statement } from '../../../core/database/prepared-statement';
import { products } from '../catalog-tables';
import type { IndexEntry } from '../product-index/index-entry';
import type { RatingsSource } from '../product-index/ratings-source';

const MAX_REVIEWS = 20;

const selectTexts = statement<Omit<ProductDetail, keyof IndexEntry['product'] | 'reviews'>>(
  'product-texts',
  sql`select summary, description_html, ingredients, directions, warnings, tags, dietary
    from ${products} where id = ${sql.placeholder('id')}`,
);

/** Adds the long texts, which are not kept in memory. Undefined if the product has just gone. */
export async function readDetail(
  db: Db,
  { product }: IndexEntry,
  ratings?: RatingsSource,
): Promise<ProductDetail | undefined> {
  const [texts] = await selectTexts(db, { id: product.id });
  const reviews = product.rating && ratings ? await ratings.reviews(product.id, MAX_REVIEWS) : [];
  return texts && { ...product, ...texts, reviews };
}
