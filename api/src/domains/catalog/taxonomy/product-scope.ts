import type { ChosenProduct } from '@afiya/contracts/backoffice/taxonomy';
import { LIST_NOUNS } from '@afiya/contracts/backoffice/taxonomy-limits';
import { and, inArray, or, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { invalidField } from '../../../core/http/refusal';
import { categories, productCategories, products } from '../catalog-tables';
import { readRows as readProducts } from '../products/read-product';
import { readRows } from './list-rows';

/** The products that are in any of these. A category includes those below it. */
export interface ProductScope {
  brandIds: number[];
  categoryIds: number[];
  productIds: number[];
}

export interface NamedScope {
  brands: { slug: string; name: string }[];
  categories: { slug: string; name: string }[];
  products: ChosenProduct[];
}

/** For a query that has `products`. */
export const categoriesAndParents = sql`array(
  with recursive above (id) as (
    select ${productCategories.categoryId} from ${productCategories}
      where ${productCategories.productId} = ${products.id}
    union select ${categories.parentId} from ${categories} join above on above.id = ${categories.id}
      where ${categories.parentId} is not null)
  select id from above)`;

async function idsOf(db: Db, kind: 'brands' | 'categories', slugs: string[] = []) {
  const rows = slugs.length > 0 ? await readRows(db, kind) : [];
  const ids = slugs.map((given) => {
    const slug = given.toLowerCase();
    const row =
      rows.find((each) => each.slug === slug) ??
      rows.find((each) => each.formerSlugs.includes(slug));
    if (!row) throw invalidField(kind, `There is no ${LIST_NOUNS[kind]} with the slug “${given}”`);
    return row.id;
  });
  return [...new Set(ids)];
}

/** Refuses, at its field, anything that the catalogue does not have. */
export async function resolveScope(
  db: Db,
  given: { brands?: string[]; categories?: string[]; product_ids?: number[] },
): Promise<ProductScope> {
  const productIds = [...new Set(given.product_ids)];
  const found = await db
    .select({ id: products.id })
    .from(products)
    .where(inArray(products.id, productIds));
  const gone = productIds.find((id) => !found.some((row) => row.id === id));
  if (gone) throw invalidField('product_ids', `There is no product with the id ${gone}`);
  return {
    brandIds: await idsOf(db, 'brands', given.brands),
    categoryIds: await idsOf(db, 'categories', given.categories),
    productIds,
  };
}

export async function productsWithin(
  db: Db,
  { brandIds, categoryIds, productIds }: ProductScope,
  among: number[],
): Promise<number[]> {
  const isWithin = or(
    inArray(products.id, productIds),
    inArray(products.brandId, brandIds),
    sql`${`{${categoryIds.join()}}`}::integer[] && ${categoriesAndParents}`,
  );
  const rows = await db
    .select({ id: products.id })
    .from(products)
    .where(and(inArray(products.id, among), isWithin));
  return rows.map(({ id }) => id);
}

/** Reads the names of these scopes at once. What has been deleted is left out. */
export async function scopeNamer(
  db: Db,
  scopes: ProductScope[],
): Promise<(scope: ProductScope) => NamedScope> {
  const all = (key: keyof ProductScope) => [...new Set(scopes.flatMap((scope) => scope[key]))];
  const brandRows = all('brandIds').length > 0 ? await readRows(db, 'brands') : [];
  const categoryRows = all('categoryIds').length > 0 ? await readRows(db, 'categories') : [];
  const productRows = (await readProducts(db, all('productIds'))).map(
    ({ id, name, image_url, status }) => ({ id, name, image_url, is_live: status === 'live' }),
  );
  const pick = <Row extends { id: number }>(rows: Row[], ids: number[]) =>
    ids.flatMap((id) => rows.find((row) => row.id === id) ?? []);
  return (scope) => ({
    brands: pick(brandRows, scope.brandIds),
    categories: pick(categoryRows, scope.categoryIds),
    products: pick(productRows, scope.productIds),
  });
}
