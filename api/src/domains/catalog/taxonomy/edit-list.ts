import type { ListEdit } from '@afiya/contracts/backoffice/taxonomy';
import type { ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { invalidField, Refusal } from '../../../core/http/refusal';
import type { Audience } from '../catalog-events';
import { categories, products } from '../catalog-tables';
import type { CollectionRow } from '../product-index/indexed-collections';
import { collectionKey } from '../saving/save-collections';
import { passPromotionsOn } from '../promotions/follow-lists';
import { lockCatalog } from '../saving/save-products';
import { checkEdit } from './check-edit';
import {
  announceLists,
  freeSlug,
  LIST_TABLES,
  productsNaming,
  readRows,
  rowAmong,
  versionOf,
  withFormer,
  writeRow,
} from './list-rows';
import type { ListAudience } from './codes-port';

const MAX_GOALS = 100;

function columnsFor(kind: ListKind, edit: ListEdit): Partial<CollectionRow> {
  const values = {
    name: edit.name,
    nameAr: edit.name_ar,
    slug: edit.slug,
    description: edit.description,
    descriptionAr: edit.description_ar,
    imageUrl: edit.image_url === '' ? null : edit.image_url,
    hidden: edit.hidden,
    productIds: edit.product_ids && [...new Set(edit.product_ids)],
    parentId: kind === 'categories' ? edit.parent_id : undefined,
    searchWords:
      kind === 'goals' ? edit.search_words && [...new Set(edit.search_words)] : undefined,
  };
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
}

/** A name or a slug leads to one row, so the one that had it before lets it go. */
async function takeOver(
  tx: Db,
  kind: ListKind,
  { name, slug }: Pick<CollectionRow, 'name' | 'slug'>,
  others: CollectionRow[],
): Promise<void> {
  for (const row of others) {
    const formerNames = row.formerNames.filter(
      (each) => collectionKey(each) !== collectionKey(name),
    );
    const formerSlugs = row.formerSlugs.filter((each) => each !== slug);
    if (formerNames.length + formerSlugs.length < row.formerNames.length + row.formerSlugs.length)
      await writeRow(tx, kind, row.id, { formerNames, formerSlugs });
  }
}

/** Answers with its id. */
export async function addList(
  tx: Db,
  audience: Audience,
  kind: ListKind,
  edit: ListEdit & { name: string },
): Promise<number> {
  await lockCatalog(tx);
  const rows = await readRows(tx, kind);
  const { name } = edit;
  const slug = edit.slug || freeSlug(kind, name, rows);
  if (kind === 'goals' && rows.length >= MAX_GOALS)
    throw invalidField('name', `A shop has at most ${MAX_GOALS} goals`);
  await checkEdit(tx, kind, rows, undefined, { ...edit, slug });

  await takeOver(tx, kind, { name, slug }, rows);
  const table = LIST_TABLES[kind];
  const position = rows.reduce((next, row) => Math.max(next, row.position + 1), 0);
  const [added] = await tx
    .insert(table)
    .values({ ...columnsFor(kind, edit), name, slug, position })
    .returning({ id: table.id });
  await announceLists(tx, audience);
  return (added as { id: number }).id;
}

export async function editList(
  tx: Db,
  audience: Audience,
  kind: ListKind,
  id: number,
  { version, ...edit }: ListEdit & { version?: string },
): Promise<{ before: CollectionRow; after: CollectionRow }> {
  await lockCatalog(tx);
  const rows = await readRows(tx, kind);
  const before = rowAmong(rows, kind, id);
  if (version !== undefined && version !== versionOf(before))
    throw new Refusal(
      409,
      'changed_meanwhile',
      `Somebody else has changed ${before.name} since you opened it, so nothing was saved`,
    );
  await checkEdit(tx, kind, rows, before, edit);

  const values = columnsFor(kind, edit);
  const after = { ...before, ...values };
  const differs = (key: keyof CollectionRow) => after[key] !== before[key];
  // Taking the demo out blanks its words and pictures, which these no longer are.
  const demo =
    before.demo && !(['description', 'descriptionAr', 'imageUrl'] as const).some(differs);
  await takeOver(
    tx,
    kind,
    after,
    rows.filter((row) => row !== before),
  );
  await writeRow(tx, kind, id, { ...values, ...withFormer(after, [before]), demo });

  // The merchant has named this brand, so it no longer follows the shop's name.
  if (kind === 'brands' && differs('name'))
    await tx
      .update(products)
      .set({ isUnbranded: false })
      .where(and(eq(products.brandId, id), eq(products.isUnbranded, true)));
  const showsOnProducts = (['name', 'nameAr', 'slug', 'hidden'] as const).some(differs);
  await announceLists(tx, audience, showsOnProducts ? await productsNaming(tx, kind, id) : []);
  return { before, after };
}

/** Answers with the row that went. */
export async function removeList(
  tx: Db,
  audience: ListAudience,
  kind: ListKind,
  id: number,
): Promise<CollectionRow> {
  await lockCatalog(tx);
  const row = rowAmong(await readRows(tx, kind), kind, id);
  if ((await productsNaming(tx, kind, id)).length > 0)
    throw new Refusal(
      409,
      'not_empty',
      `${row.name} has products, perhaps drafts. Merge it into another, or hide it`,
    );
  if (kind === 'categories') {
    const children = await tx
      .update(categories)
      .set({ parentId: row.parentId })
      .where(eq(categories.parentId, id))
      .returning({ id: categories.id });
    await passPromotionsOn(
      tx,
      audience,
      kind,
      id,
      children.map((child) => child.id),
    );
  }
  await tx.delete(LIST_TABLES[kind]).where(eq(LIST_TABLES[kind].id, id));
  await announceLists(tx, audience);
  return row;
}
