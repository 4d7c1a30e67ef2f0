import type { ListSummary, ManagedList } from '@afiya/contracts/backoffice/taxonomy';
import type { ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import { eq, inArray } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { products } from '../catalog-tables';
import type { CollectionRow } from '../product-index/indexed-collections';
import type { ProductIndex } from '../product-index/product-index';
import { groupBy } from '../saving/batching';
import { LIST_TABLES, rowAmong, versionOf } from './list-rows';

/** In the shop's order, each followed by those under it. */
export function inOrder(
  productIndex: ProductIndex,
  kind: ListKind,
  rows: CollectionRow[],
): CollectionRow[] {
  const count = (id: number) => productIndex.collection(kind, String(id))?.product_count ?? 0;
  const sorted = rows.toSorted(
    (a, b) => a.position - b.position || count(b.id) - count(a.id) || a.id - b.id,
  );
  const children = groupBy(sorted, ({ parentId }) => parentId ?? 0);
  const under = (id: number): CollectionRow[] =>
    (children.get(id) ?? []).flatMap((row) => [row, ...under(row.id)]);
  return under(0);
}

export function summaryOf(
  productIndex: ProductIndex,
  kind: ListKind,
  row: CollectionRow,
): ListSummary {
  const { id, name, nameAr, slug, hidden, parentId = null, imageUrl } = row;
  const shown = productIndex.collection(kind, String(id));
  return {
    id,
    name,
    name_ar: nameAr,
    slug,
    hidden,
    parent_id: parentId,
    shown_image_url: imageUrl ?? shown?.image?.url ?? null,
    product_count: shown?.product_count ?? 0,
  };
}

export async function readList(
  db: Db,
  productIndex: ProductIndex,
  kind: ListKind,
  id: number,
): Promise<ManagedList> {
  const table = LIST_TABLES[kind];
  const row = rowAmong(await db.select().from(table).where(eq(table.id, id)), kind, id);
  const stored = await db
    .select({ id: products.id, name: products.name })
    .from(products)
    .where(inArray(products.id, row.productIds));
  const names = new Map(stored.map((product) => [product.id, product.name]));

  return {
    ...summaryOf(productIndex, kind, row),
    description: row.description,
    description_ar: row.descriptionAr,
    image_url: row.imageUrl,
    products: row.productIds.flatMap((each) => {
      const [name, live] = [names.get(each), productIndex.byId(each)?.product];
      const image_url = live?.variants[0]?.media[0]?.url ?? null;
      return name === undefined ? [] : { id: each, name, image_url, is_live: live !== undefined };
    }),
    search_words: row.searchWords ?? [],
    former_names: row.formerNames,
    version: versionOf(row),
  };
}
