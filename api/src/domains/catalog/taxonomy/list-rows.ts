import { LIST_NOUNS, type ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import { eq } from 'drizzle-orm';
import { createHash } from 'node:crypto';
import type { Db } from '../../../core/database/database';
import { notFound } from '../../../core/http/refusal';
import { IDS_PER_ANNOUNCEMENT, refreshIndex } from '../catalog-changes';
import { publishProductChanges, type Audience } from '../catalog-events';
import { brands, categories, goals, productCategories, products } from '../catalog-tables';
import type { CollectionRow } from '../product-index/indexed-collections';
import { collectionKey } from '../saving/save-collections';
import { slugify, slugMaker } from '../saving/slugs';

export const LIST_TABLES = { brands, categories, goals };

export function readRows(db: Db, kind: ListKind): Promise<CollectionRow[]> {
  return db.select().from(LIST_TABLES[kind]);
}

export function rowAmong(rows: CollectionRow[], kind: ListKind, id: number): CollectionRow {
  const row = rows.find((each) => each.id === id);
  if (!row) throw notFound(`This ${LIST_NOUNS[kind]} has been merged or deleted`);
  return row;
}

export async function writeRow(
  tx: Db,
  kind: ListKind,
  id: number,
  values: Partial<CollectionRow>,
): Promise<void> {
  const table = LIST_TABLES[kind];
  await tx.update(table).set(values).where(eq(table.id, id));
}

/** Of all that the merchant edits in one form. Its place in the order is no part of that. */
export const versionOf = ({
  position,
  demo,
  formerNames,
  formerSlugs,
  ...edited
}: CollectionRow): string =>
  createHash('sha256')
    .update(JSON.stringify(Object.entries(edited).sort()))
    .digest('hex')
    .slice(0, 16);

/** The products that show its name. A goal's show none. */
export async function productsNaming(tx: Db, kind: ListKind, id: number): Promise<number[]> {
  if (kind === 'goals') return [];
  const rows = await (kind === 'brands'
    ? tx.select({ id: products.id }).from(products).where(eq(products.brandId, id))
    : tx
        .select({ id: productCategories.productId })
        .from(productCategories)
        .where(eq(productCategories.categoryId, id)));
  return rows.map((row) => row.id);
}

/** Has the index read the lists again, and these products. */
export async function announceLists(
  tx: Db,
  audience: Audience,
  productIds: number[] = [],
): Promise<void> {
  await publishProductChanges(tx, audience, 'updated', productIds);
  await refreshIndex(tx, audience.changes, productIds);
  // So many would say that more are to come.
  if (productIds.length === IDS_PER_ANNOUNCEMENT) await refreshIndex(tx, audience.changes, []);
}

/** What a row remembers once it has this name and slug, of itself and of any merged into it. */
export function withFormer(
  { name, slug }: Pick<CollectionRow, 'name' | 'slug'>,
  earlier: CollectionRow[],
): Pick<CollectionRow, 'formerNames' | 'formerSlugs'> {
  const names = new Set(earlier.flatMap((row) => [...row.formerNames, row.name]));
  const slugs = new Set(earlier.flatMap((row) => [...row.formerSlugs, row.slug]));
  return {
    formerNames: [...names].filter((each) => collectionKey(each) !== collectionKey(name)),
    formerSlugs: [...slugs].filter((each) => each !== slug),
  };
}

/** For a name that nobody has chosen an address for. */
export function freeSlug(kind: ListKind, name: string, others: CollectionRow[]): string {
  const taken = others.flatMap(({ slug, formerSlugs }) => [slug, ...formerSlugs]);
  const noun = LIST_NOUNS[kind];
  // A slug of digits alone would be read as an id.
  return slugMaker([kind, ...taken], noun)(/^\d+$/.test(slugify(name)) ? `${noun} ${name}` : name);
}
