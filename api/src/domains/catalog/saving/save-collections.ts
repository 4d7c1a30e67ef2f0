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

export async function collectionIds(tx: Db, kind: CollectionKind): Promise<Map<string, number>> {
  const { table } = KINDS[kind];
  const stored = await tx.select({ id: table.id, name: table.name }).from(table);
  return new Map(stored.map(({ id, name }) => [collectionKey(name), id]));
}

/** Adds the brands or categories that are new, and returns a way to find any one's id by name. */
export async function ensureCollections(
  tx: Db,
  kind: CollectionKind,
  wanted: CollectionInput[],
  onAdded?: (id: number) => void,
): Promise<(name: string) => number> {
  const { table, reserved } = KINDS[kind];
  const columns = { id: table.id, name: table.name, slug: table.slug, position: table.position };
  const stored = await tx.select(columns).from(table);
  const ids = new Map(stored.map(({ id, name }) => [collectionKey(name), id]));
  const slugFor = slugMaker([reserved, ...stored.map(({ slug }) => slug)], kind);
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
