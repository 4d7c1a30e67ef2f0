import type { Collection } from '@afiya/contracts/catalog/product';
import { createSearchIndex } from '../search/search-index';
import { summarise, type CollectionRows } from './collections';
import type { Entry } from './entry';
import { featuredOrder } from './featured-order';

/** Every live product, in memory. Lists, facets and search never touch the database. */
export interface Shelf {
  byId(id: number): Entry | undefined;
  bySlug(slug: string): Entry | undefined;
  /** All of them, in the order of a list that nobody has sorted. */
  featured(): readonly Entry[];
  /** Best match first. */
  search(text: string): Entry[];
  /** The same, but text that finds nothing is tried with fewer words. */
  searchClosest(text: string): { entries: Entry[]; shortened?: string };
  /** In the merchant's order, then largest first. Empty ones are included. */
  brands(): Collection[];
  categories(): Collection[];
  /** A value worked out from the shelf, and kept until the shelf next changes. */
  derived<Value>(key: string, work: () => Value): Value;
  /** Takes `ids` off the shelf, then puts `entries` on it. */
  replace(ids: Iterable<number>, entries: Entry[]): void;
  setCollections(rows: CollectionRows): void;
}

export function createShelf(): Shelf {
  const entries = new Map<number, Entry>();
  const slugs = new Map<string, Entry>();
  const index = createSearchIndex();
  const cache = new Map<string, unknown>();
  let rows: CollectionRows = { brands: [], categories: [] };

  function derived<Value>(key: string, work: () => Value): Value {
    if (!cache.has(key)) cache.set(key, work());
    return cache.get(key) as Value;
  }

  const isInStock = (id: number) => entries.get(id)?.offers[0].inStock ?? false;
  const featured = () => derived('featured', () => featuredOrder(entries.values()));
  const search = (text: string) =>
    index.search(text, isInStock).flatMap((id) => entries.get(id) ?? []);

  return {
    byId: (id) => entries.get(id),
    bySlug: (slug) => slugs.get(slug),
    featured,
    search,
    searchClosest(text) {
      const found = search(text);
      const shortened = found.length === 0 ? index.shorten(text) : undefined;
      return { entries: shortened ? search(shortened) : found, shortened };
    },
    brands: () =>
      derived('brands', () => summarise(rows.brands, featured(), ({ brand }) => [brand])),
    categories: () =>
      derived('categories', () => summarise(rows.categories, featured(), (it) => it.categories)),
    derived,

    replace(ids, next) {
      const staying = new Set(next.map(({ product }) => product.id));
      for (const id of ids) {
        const old = entries.get(id);
        // Its slug may already have passed to another product.
        if (old && slugs.get(old.product.slug) === old) slugs.delete(old.product.slug);
        entries.delete(id);
        if (!staying.has(id)) index.remove(id);
      }
      for (const entry of next) {
        entries.set(entry.product.id, entry);
        slugs.set(entry.product.slug, entry);
        index.put(entry);
      }
      cache.clear();
    },

    setCollections(next) {
      rows = next;
      cache.clear();
    },
  };
}
