import type { ProductDetail } from '@afiya/contracts/catalog/product';
import { sql } from 'drizzle-orm';
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { Db } from '../../../core/database/database';
import { statement } from '../../../core/database/prepared-statement';
import { products } from '../catalog-tables';
import type { IndexEntry } from '../product-index/index-entry';
import { productIn } from '../product-index/product-in-locale';
import type { ProductIndex } from '../product-index/product-index';
import type { RatingsSource } from '../product-index/ratings-source';

const MAX_REVIEWS = 20;

const TEXTS = ['summary', 'description_html', 'ingredients', 'directions', 'warnings'] as const;

type Texts = Pick<ProductDetail, (typeof TEXTS)[number] | 'tags' | 'dietary'>;

const selecting = (name: string, columns: readonly string[]) =>
  statement<Texts>(
    name,
    sql`select ${sql.raw(columns.join(', '))}, tags, dietary
      from ${products} where id = ${sql.placeholder('id')}`,
  );

const SELECT_TEXTS = {
  en: selecting('product-texts', TEXTS),
  ar: selecting(
    'product-texts-ar',
    TEXTS.map((text) => `coalesce(nullif(${text}_ar, ''), ${text}) as ${text}`),
  ),
};

/** Adds the long texts, which are not kept in memory. Undefined if the product has just gone. */
export async function readDetail(
  db: Db,
  { productIndex, ratings }: { productIndex: ProductIndex; ratings?: RatingsSource },
  entry: IndexEntry,
  locale: Locale,
): Promise<ProductDetail | undefined> {
  const product = productIn(locale, productIndex.prices().of(entry));
  const [texts] = await SELECT_TEXTS[locale](db, { id: product.id });
  if (!texts) return undefined;
  const reviews = product.rating && ratings ? await ratings.reviews(product.id, MAX_REVIEWS) : [];
  const names = [...texts.tags, ...texts.dietary].map(
    (tag) => [tag, productIndex.tagName(locale, tag)] as const,
  );
  return { ...product, ...texts, tag_names: Object.fromEntries(names), reviews };
}
