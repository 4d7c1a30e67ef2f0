import type { ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import { tagSlug } from '@afiya/contracts/catalog/paths';
import type { Collection } from '@afiya/contracts/catalog/product';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { LRUCache } from 'lru-cache';
import { isDeepStrictEqual } from 'node:util';
import { createClock, type Clock } from '../../../core/clock';
import { createDealFinder } from '../promotions/deal-finder';
import { createSchedule, stateAt, type Schedule } from '../promotions/schedule';
import { createLexicon } from '../search/lexicon';
import { createSearchIndex } from '../search/search-index';
import { inLocale } from '../translations/in-locale';
import { featuredOrder } from './featured-order';
import type { IndexEntry } from './index-entry';
import {
  membershipsIn,
  parentsWithProducts,
  placesByKey,
  summarise,
  type CollectionRow,
  type CollectionRows,
  type Memberships,
} from './indexed-collections';
import { createPriceList, type PriceList } from './price-list';

/** The one in force, and those of a few previews. */
const PRICE_LISTS_KEPT = 4;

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
  /** In the merchant's order, then largest first. Parents lead. Empty and hidden ones are included. */
  brands(locale?: Locale): Collection[];
  categories(locale?: Locale): Collection[];
  goals(locale?: Locale): Collection[];
  /** Where one stands among those, by its id, its slug or a slug that it had. -1 if there is none. */
  placeOf(kind: ListKind, key: string): number;
  collection(kind: ListKind, key: string, locale?: Locale): Collection | undefined;
  /** As it is stored. */
  rowOf(kind: ListKind, id: number): CollectionRow | undefined;
  rows(kind: ListKind): readonly CollectionRow[];
  /** A category's list includes those under it. */
  memberships(kind: ListKind): Memberships;
  /** What shoppers see of a tag or a dietary label. */
  tagName(locale: Locale, english: string): string;
  /** Those in force now, or at the time that `at` has fixed. */
  prices(): PriceList;
  /** The same index with its clock stopped, so that one answer has one set of prices. */
  at(time: Date): ProductIndex;
  schedule(): Schedule;
  /** A value worked out from the index, and kept until the index next changes. */
  derived<Value>(key: string, work: () => Value): Value;
  /** The same, but kept while only counts of stock change, as they do with every order. */
  arranged<Value>(key: string, work: () => Value): Value;
  /** Removes `ids`, then adds `entries`. */
  replace(ids: Iterable<number>, entries: IndexEntry[]): void;
  setCollections(rows: CollectionRows): void;
  setSchedule(schedule: Schedule): void;
  /** Lets lists show those changes. Until then they stay as they were, whole. */
  rearrange(): void;
}

/** All that decides which lists an entry is in, and where. */
function arrangementOf({ product, updatedAt, ...entry }: IndexEntry): object {
  return {
    ...entry,
    ...product,
    variants: product.variants.map(({ stock, best_before, short_dated, ...rest }) => rest),
  };
}

function keeping(cache: Map<string, unknown>): ProductIndex['derived'] {
  return <Value>(key: string, work: () => Value) => {
    if (!cache.has(key)) cache.set(key, work());
    return cache.get(key) as Value;
  };
}

export function createProductIndex(clock: Clock = createClock()): ProductIndex {
  const entries = new Map<number, IndexEntry>();
  const slugs = new Map<string, IndexEntry>();
  const index = createSearchIndex();
  const [values, arrangements] = [new Map<string, unknown>(), new Map<string, unknown>()];
  const arranged = keeping(arrangements);
  const soldOut = new Set<number>();
  const priceLists = new LRUCache<number, PriceList>({ max: PRICE_LISTS_KEPT });
  let schedule = createSchedule([]);
  let hasMoved = false;
  let rows: CollectionRows = {
    brands: [],
    categories: [],
    goals: [],
    synonyms: [],
    arabicTags: new Map(),
  };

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
  const lexicon = () =>
    arranged('lexicon', () =>
      createLexicon(
        [
          ...rows.goals,
          ...parentsWithProducts(rows.categories, featured(), memberships('categories')),
        ],
        rows.synonyms,
      ),
    );
  const search = (text: string) => index.search(text, (id) => !soldOut.has(id), lexicon());
  const memberships = (kind: ListKind) =>
    arranged(`members of ${kind}`, () => membershipsIn(kind, rows[kind]));
  const all = (kind: ListKind, locale: Locale = 'en') =>
    arranged(`${kind} in ${locale}`, () =>
      summarise(rows[kind], featured(), memberships(kind), locale),
    );
  const placeOf = (kind: ListKind, key: string) =>
    arranged(`places of ${kind}`, () => placesByKey(all(kind), rows[kind])).get(key) ?? -1;

  function pricesAt(time: Date): PriceList {
    const phase = schedule.phaseAt(time);
    const known = priceLists.get(phase);
    if (known) return known;
    const running = schedule.all.filter((each) => stateAt(each, time) === 'running');
    const list = createPriceList(createDealFinder(running, rows.categories), keeping(new Map()));
    priceLists.set(phase, list);
    return list;
  }

  const productIndex: ProductIndex = {
    prices: () => pricesAt(clock.now()),
    at: (time) => ({ ...productIndex, prices: () => pricesAt(time) }),
    schedule: () => schedule,
    rows: (kind) => rows[kind],
    byId: (id) => entries.get(id),
    bySlug: (slug) => slugs.get(slug),
    featured,
    search(text, { closest } = {}) {
      const corrected = index.correct(text, lexicon());
      const ids = search(corrected ?? text);
      if (ids.length > 0) return { ids, corrected };
      const shortened = closest ? index.shorten(corrected ?? text, lexicon()) : undefined;
      return shortened ? { ids: search(shortened), corrected, shortened } : { ids };
    },
    brands: (locale) => all('brands', locale),
    categories: (locale) => all('categories', locale),
    goals: (locale) => all('goals', locale),
    placeOf,
    collection: (kind, key, locale) => all(kind, locale)[placeOf(kind, key)],
    rowOf: (kind, id) =>
      arranged(`rows of ${kind}`, () => new Map(rows[kind].map((row) => [row.id, row]))).get(id),
    memberships,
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

    setSchedule(next) {
      schedule = next;
      priceLists.clear();
    },

    rearrange() {
      if (!hasMoved) return;
      hasMoved = false;
      values.clear();
      arrangements.clear();
      priceLists.clear();
    },
  };
  return productIndex;
}
