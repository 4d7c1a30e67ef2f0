import { inArray } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { products, variants } from '../catalog-tables';
import { reserveIds } from './bulk-rows';
import {
  collectionIds,
  collectionKey,
  ensureCollections,
  type CollectionKind,
} from './save-collections';
import { slugMaker } from './slugs';

/** Gives new rows their ids and slugs. One serves all the batches of a long save. */
export interface NameAllocator {
  /** Adds the brands or categories that are new, and finds any one's id by name. */
  collections(tx: Db, kind: CollectionKind, names: string[]): Promise<(name: string) => number>;
  slugs(tx: Db, texts: string[]): Promise<string[]>;
  ids(tx: Db, table: typeof products | typeof variants, count: number): Promise<number[]>;
  /** The ids of the collections that it has added. */
  readonly added: Record<CollectionKind, number[]>;
}

const NOT_STORED = -1;

/** Writes nothing: for working out what a save would do. */
export function dryRunNaming(): NameAllocator {
  const known: Partial<Record<CollectionKind, Map<string, number>>> = {};
  return {
    async collections(tx, kind) {
      const ids = (known[kind] ??= await collectionIds(tx, kind));
      return (name) => ids.get(collectionKey(name)) ?? NOT_STORED;
    },
    slugs: async (_, texts) => texts,
    ids: async (_, __, count) => Array.from({ length: count }, (___, at) => NOT_STORED - at),
    added: { brand: [], category: [] },
  };
}

export function createNameAllocator(): NameAllocator {
  const known: Partial<Record<CollectionKind, Map<string, number>>> = {};
  const added: NameAllocator['added'] = { brand: [], category: [] };
  // `/api/product/products` is the list.
  const slugFor = slugMaker(['products'], 'product');

  return {
    added,
    ids: reserveIds,

    async collections(tx, kind, names) {
      const ids = (known[kind] ??= await collectionIds(tx, kind));
      const missing = [...new Set(names)].filter((name) => !ids.has(collectionKey(name)));
      if (missing.length > 0) {
        const wanted = missing.map((name) => ({ name }));
        const idOf = await ensureCollections(tx, kind, wanted, (id) => added[kind].push(id));
        for (const name of missing) ids.set(collectionKey(name), idOf(name));
      }
      return (name) => ids.get(collectionKey(name)) ?? NOT_STORED;
    },

    // Asks about the slugs that it wants, and takes the next number for those that are in use.
    async slugs(tx, texts) {
      const chosen = texts.map((text) => ({ text, slug: slugFor(text) }));
      for (let unsure = chosen; unsure.length > 0;) {
        const wanted = unsure.map(({ slug }) => slug);
        const rows = await tx
          .select({ slug: products.slug })
          .from(products)
          .where(inArray(products.slug, wanted));
        const taken = new Set(rows.map(({ slug }) => slug));
        unsure = unsure.filter(({ slug }) => taken.has(slug));
        for (const each of unsure) each.slug = slugFor(each.text);
      }
      return chosen.map(({ slug }) => slug);
    },
  };
}
