import {
  LIST_NOUNS,
  MAX_CHOSEN_PRODUCTS,
  type ListKind,
} from '@afiya/contracts/backoffice/taxonomy-limits';
import { MAX_CATEGORY_DEPTH } from '@afiya/contracts/catalog/listing';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { invalidField } from '../../../core/http/refusal';
import { productCategories, products } from '../catalog-tables';
import { ancestorsIn } from '../product-index/category-tree';
import type { CollectionRow } from '../product-index/indexed-collections';
import { passPromotionsOn } from '../promotions/follow-lists';
import { lockCatalog } from '../saving/save-products';
import { wordsOfList } from '../search/lexicon';
import type { ListAudience } from './codes-port';
import {
  announceLists,
  LIST_TABLES,
  productsNaming,
  readRows,
  rowAmong,
  withFormer,
  writeRow,
} from './list-rows';

async function moveCategory(
  tx: Db,
  rows: CollectionRow[],
  gone: CollectionRow,
  kept: CollectionRow,
): Promise<void> {
  const isUnder = ancestorsIn(rows)(kept.id).includes(gone);
  const parentAfter = (row: CollectionRow) => {
    if (row === kept && isUnder) return gone.parentId;
    return row.parentId === gone.id ? kept.id : row.parentId;
  };
  const after = rows
    .filter((row) => row !== gone)
    .map((row) => ({ ...row, parentId: parentAfter(row) }));
  const ancestorsOf = ancestorsIn(after);
  if (after.some(({ id }) => ancestorsOf(id).length >= MAX_CATEGORY_DEPTH))
    throw invalidField(
      'into',
      `Categories can be ${MAX_CATEGORY_DEPTH} levels deep, so first move those under ${gone.name}`,
    );
  for (const row of rows) {
    if (parentAfter(row) !== row.parentId)
      await writeRow(tx, 'categories', row.id, { parentId: parentAfter(row) });
  }

  await tx.execute(
    sql`insert into ${productCategories} (product_id, category_id, position)
      select product_id, ${kept.id}::int, position from ${productCategories} where category_id = ${gone.id}
      on conflict do nothing`,
  );
}

/** What the one that stays lacks, it takes from the other. */
export async function mergeLists(
  tx: Db,
  audience: ListAudience,
  kind: ListKind,
  id: number,
  intoId: number,
): Promise<{ gone: CollectionRow; kept: CollectionRow }> {
  await lockCatalog(tx);
  const rows = await readRows(tx, kind);
  const gone = rowAmong(rows, kind, id);
  const kept = rows.find((row) => row.id === intoId && row !== gone);
  if (!kept) throw invalidField('into', `Choose another ${LIST_NOUNS[kind]}`);
  const productIds = [...new Set([...kept.productIds, ...gone.productIds])];
  const most = MAX_CHOSEN_PRODUCTS[kind];
  if (kind === 'goals' && productIds.length > most)
    throw invalidField('into', `A goal has at most ${most} products`);

  const moved = await productsNaming(tx, kind, id);
  if (kind === 'categories') await moveCategory(tx, rows, gone, kept);
  if (kind === 'brands')
    await tx
      .update(products)
      .set({ brandId: intoId, isUnbranded: false })
      .where(eq(products.brandId, id));
  await passPromotionsOn(tx, audience, kind, id, [intoId]);
  await tx.delete(LIST_TABLES[kind]).where(eq(LIST_TABLES[kind].id, id));

  const spare = gone.demo ? kept : gone;
  await writeRow(tx, kind, intoId, {
    ...withFormer(kept, [kept, gone]),
    productIds: productIds.slice(0, most),
    imageUrl: kept.imageUrl ?? spare.imageUrl,
    // Both languages or neither, so that they say the same.
    ...(!kept.description &&
      !kept.descriptionAr && {
        description: spare.description,
        descriptionAr: spare.descriptionAr,
      }),
    ...(kind === 'goals' && {
      searchWords: [...new Set([...(kept.searchWords ?? []), ...wordsOfList(gone)])],
    }),
  });
  await announceLists(tx, audience, moved);
  return { gone, kept };
}
