import type { Db } from '../../../core/database/database';
import { brands, categories } from '../catalog-tables';
import { batchesOf } from './batching';
import { slugify, slugMaker } from './slugs';

/** `reserved` is the last part of the API's own path for the list. */
const KINDS = {
  brand: { table: brands, reserved: 'brands' },
  category: { table: categories, reserved: 'categories' },
};

export type CollectionInput = Omit<typeof brands.$inferInsert, 'id' | 'slug'>;

export type CollectionKind = keyof typeof KINDS;

/** Spellings that differ only in case name the same collection. */
export const collectionKey = (name: string): string => name.normalize('NFC').toLowerCase();

/** One that was renamed or merged is still found by the name that a file knows. */
function idsByName(
  rows: { id: number; name: string; formerNames: string[] }[],
): Map<string, number> {
  return new Map([
    ...rows.flatMap(({ id, formerNames }) =>
      formerNames.map((name) => [collectionKey(name), id] as const),
    ),
    ...rows.map(({ id, name }) => [collectionKey(name), id] as const),
  ]);
}

export async function collectionIds(tx: Db, kind: CollectionKind): Promise<Map<string, number>> {
  const { table } = KINDS[kind];
  return idsByName(
    await tx.select({ id: table.id, name: table.name, formerNames: table.formerNames }).from(table),
  );
}

/** Adds the brands or categories that are new, and returns a way to find any one's id by name. */
export async function ensureCollections(
  tx: Db,
  kind: CollectionKind,
  wanted: CollectionInput[],
  onAdded?: (id: number) => void,
): Promise<(name: string) => number> {
  const { table, reserved } = KINDS[kind];
  const columns = {
    id: table.id,
    name: table.name,
    slug: table.slug,
    position: table.position,
    formerNames: table.formerNames,
    formerSlugs: table.formerSlugs,
  };
  const stored = await tx.select(columns).from(table);
  const ids = idsByName(stored);
  const slugFor = slugMaker(
    [reserved, ...stored.flatMap(({ slug, formerSlugs }) => [slug, ...formerSlugs])],
    kind,
  );
  // Newcomers share the place after the last, so that the home page's first six stay.
  const position = stored.reduce((next, row) => Math.max(next, row.position + 1), 0);

  const missing = new Map<string, typeof table.$inferInsert>();
  for (const collection of wanted) {
    const key = collectionKey(collection.name);
    if (ids.has(key) || missing.has(key)) continue;
    // A slug of digits alone would be read as an id.
    const text = /^\d+$/.test(slugify(collection.name))
      ? `${kind} ${collection.name}`
      : collection.name;
    missing.set(key, { position, ...collection, slug: slugFor(text) });
  }
  for (const batch of batchesOf([...missing.values()])) {
    const added = await tx.insert(table).values(batch).returning(columns);
    for (const { id, name } of added) {
      ids.set(collectionKey(name), id);
      onAdded?.(id);
    }
  }

  return (name) => {
    const id = ids.get(collectionKey(name));
    if (id === undefined) throw new Error(`The ${kind} "${name}" was not asked for`);
    return id;
  };
}
