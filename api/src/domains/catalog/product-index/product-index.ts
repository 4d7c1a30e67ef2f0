import { tagSlug } from '@afiya/contracts/catalog/paths';
import type { Collection } from '@afiya/contracts/catalog/product';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { isDeepStrictEqual } from 'node:util';
import { createSearchIndex } from '../search/search-index';
import { inLocale } from '../translations/in-locale';
import { featuredOrder } from './featured-order';
import type { IndexEntry } from './index-entry';
import { summarise, type CollectionRows } from './indexed-collections';

export interface Found {
  /** Of products, best match first. */
  ids: number[];
  /** What was searched for instead, if the text had a typo or too many words. */
  corrected?: string;
  shortened?: string;
}

/** Every live product, in memory. Lists, facets and search never touch the database. */
export interface ProductIndex {
  byId(id: number): IndexEntry | undefined;
  bySlug(slug: string): IndexEntry | undefined;
  /** All of them, in the order of a list that nobody has sorted. */
  featured(): readonly IndexEntry[];
  /** With `closest`, text that finds nothing is tried with fewer words. */
  search(text: string, options?: { closest?: boolean }): Found;
  /** In the merchant's order, then largest first. Empty ones are included. */
  brands(locale?: Locale): Collection[];
  categories(locale?: Locale): Collection[];
  /** What shoppers see of a tag or a dietary label. */
  tagName(locale: Locale, english: string): string;
  /** A value worked out from the index, and kept until the index next changes. */
  derived<Value>(key: string, work: () => Value): Value;
  /** The same, but kept while only counts of stock change, as they do with every order. */
  arranged<Value>(key: string, work: () => Value): Value;
  /** Removes `ids`, then adds `entries`. */
  replace(ids: Iterable<number>, entries: IndexEntry[]): void;
  setCollections(rows: CollectionRows): void;
  /** Lets lists show those changes. Until then they stay as they were, whole. */
  rearrange(): void;
}

/** All that decides which lists an entry is in, and where. */
function arrangementOf({ product, updatedAt, ...entry }: IndexEntry): object {
  return { ...entry, ...product, variants: product.variants.map(({ stock, ...rest }) => rest) };
}

function keeping(cache: Map<string, unknown>): ProductIndex['derived'] {
  return <Value>(key: string, work: () => Value) => {
    if (!cache.has(key)) cache.set(key, work());
    return cache.get(key) as Value;
  };
}

export function createProductIndex(): ProductIndex {
  const entries = new Map<number, IndexEntry>();
  const slugs = new Map<string, IndexEntry>();
  const index = createSearchIndex();
  const [values, arrangements] = [new Map<string, unknown>(), new Map<string, unknown>()];
  const arranged = keeping(arrangements);
  const soldOut = new Set<number>();
  let hasMoved = false;
  let rows: CollectionRows = { brands: [], categories: [], arabicTags: new Map() };

  function takeOff(id: number): void {
    const old = entries.get(id);
    if (!old) return;
    // Its slug may already have passed to another product.
    if (slugs.get(old.product.slug) === old) slugs.delete(old.product.slug);
    entries.delete(id);
    soldOut.delete(id);
    hasMoved = true;
  }

  function put(entry: IndexEntry): void {
    const { id, slug } = entry.product;
    const old = entries.get(id);
    if (old && isDeepStrictEqual(arrangementOf(old), arrangementOf(entry))) {
      // In place, so that whatever has been arranged shows the new counts.
      slugs.set(slug, Object.assign(old, entry));
      return;
    }
    takeOff(id);
    entries.set(id, entry);
    slugs.set(slug, entry);
    if (!entry.offers[0].inStock) soldOut.add(id);
    index.put(entry);
    hasMoved = true;
  }

  const featured = () => arranged('featured', () => featuredOrder(entries.values()));
  const search = (text: string) => index.search(text, (id) => !soldOut.has(id));

  return {
    byId: (id) => entries.get(id),
    bySlug: (slug) => slugs.get(slug),
    featured,
    search(text, { closest } = {}) {
      const corrected = index.correct(text);
      const ids = search(corrected ?? text);
      if (ids.length > 0) return { ids, corrected };
      const shortened = closest ? index.shorten(corrected ?? text) : undefined;
      return shortened ? { ids: search(shortened), corrected, shortened } : { ids };
    },
    brands: (locale = 'en') =>
      arranged(`brands in ${locale}`, () =>
        summarise(rows.brands, featured(), ({ brand }) => [brand], locale),
      ),
    categories: (locale = 'en') =>
      arranged(`categories in ${locale}`, () =>
        summarise(rows.categories, featured(), (it) => it.categories, locale),
      ),
    tagName: (locale, english) => inLocale(locale, english, rows.arabicTags.get(tagSlug(english))),
    derived: keeping(values),
    arranged,

    replace(ids, next) {
      const staying = new Set(next.map(({ product }) => product.id));
      for (const id of ids) {
        if (staying.has(id)) continue;
        takeOff(id);
        index.remove(id);
      }
      next.forEach(put);
      values.clear();
    },

    setCollections(next) {
      if (isDeepStrictEqual(rows, next)) return;
      rows = next;
      hasMoved = true;
    },

    rearrange() {
      if (!hasMoved) return;
      hasMoved = false;
      values.clear();
      arrangements.clear();
    },
  };
}
