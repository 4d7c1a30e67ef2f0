import { isDeepStrictEqual } from 'node:util';
import type { IndexEntry } from '../product-index/index-entry';
import { createLexicon, type Lexicon } from './lexicon';
import { MENTION } from './match-tiers';
import { fieldsOf, textsOf } from './search-fields';
import { TIER, tierOf } from './search-hits';
import { shorterQueries } from './shorter-queries';
import { correctSpelling } from './spelling';
import { createWordIndex } from './word-index';

const IDS = 2 ** 31;
const NO_LEXICON = createLexicon([], []);

export interface SearchIndex {
  put(entry: IndexEntry): void;
  remove(id: number): void;
  /** Product ids, best match first. Among matches of one kind, those that can be bought lead. */
  search(text: string, isInStock: (id: number) => boolean, lexicon?: Lexicon): number[];
  /** The text with its typos mended, if it seems to have any. */
  correct(text: string, lexicon?: Lexicon): string | undefined;
  /** The most of the text, short of all, that names a product, a brand or a label. */
  shorten(text: string, lexicon?: Lexicon): string | undefined;
}

export function createSearchIndex(): SearchIndex {
  const index = createWordIndex();
  const indexed = new Map<number, IndexEntry>();

  function remove(id: number): void {
    const entry = indexed.get(id);
    if (entry) index.remove(id, textsOf(entry).flatMap(fieldsOf));
    indexed.delete(id);
  }

  return {
    remove,

    put(entry) {
      const { id } = entry.product;
      const [before, texts] = [indexed.get(id), textsOf(entry)];
      // Most changes are of stock or price, which leave the words alone.
      if (!before || !isDeepStrictEqual(texts, textsOf(before))) {
        remove(id);
        index.add(id, texts.flatMap(fieldsOf));
      }
      indexed.set(id, entry);
    },

    correct: (text, { vocabulary } = NO_LEXICON) =>
      correctSpelling(text, {
        has: (word) => index.has(word) || vocabulary.has(word),
        timesNamed: (word) => index.timesNamed(word) + vocabulary.timesNamed(word),
        near: (word, edits) => [...index.near(word, edits), ...vocabulary.near(word, edits)],
      }),

    shorten: (text, lexicon) =>
      shorterQueries(text).find((shorter) =>
        index.search(shorter, lexicon).grades.some((grade) => tierOf(grade) < MENTION),
      ),

    search(text, isInStock, lexicon) {
      const { ids, grades } = index.search(text, lexicon);
      // The whole order is in one number, because a typed array sorts without calling back.
      const keys = new Float64Array(ids.length);
      ids.forEach((id, at) => {
        const grade = grades[at] ?? 0;
        keys[at] = (grade + (tierOf(grade) + (isInStock(id) ? 0 : 1)) * TIER) * IDS + id;
      });
      keys.sort();
      return ids.map((_, at) => (keys[at] ?? 0) % IDS);
    },
  };
}
