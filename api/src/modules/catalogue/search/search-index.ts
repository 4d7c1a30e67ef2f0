import { isDeepStrictEqual } from 'node:util';
import type { Entry } from '../shelf/entry';
import { TIER, tierOf } from './hits';
import { shorterTexts } from './shorter-texts';
import { createWordIndex, type Field } from './word-index';
import { wordsOf } from './words';

// However often a description says it, a product that is named so comes first.
const [NAME, LABEL, MENTION] = [0, 1, 2];
const IDS = 2 ** 31;

type Texts = Record<'name' | 'brand' | 'labels' | 'variants' | 'text', string>;

export interface SearchIndex {
  put(entry: Entry): void;
  remove(id: number): void;
  /** Product ids, best match first. Among matches of one kind, those that can be bought lead. */
  search(text: string, isInStock: (id: number) => boolean): number[];
  /** The most of the text, short of all, that names a product, a brand or a label. */
  shorten(text: string): string | undefined;
}

function textsOf({ product, tags, blurb, ingredients }: Entry): Texts {
  return {
    name: product.name,
    brand: product.brand.name,
    labels: [...product.categories.map(({ name }) => name), ...tags.values()].join(' '),
    variants: product.variants.map(({ value, sku }) => `${value} ${sku}`).join(' '),
    text: `${blurb} ${ingredients}`,
  };
}

function fieldsOf({ name, brand, labels, variants, text }: Texts): Field[] {
  // Lone letters in running text would make "vitamin a" match nearly everything.
  const running = wordsOf(text).filter(
    (word, at, words) => word.length > 1 || words[at - 1]?.startsWith('vitamin'),
  );
  return [
    { words: wordsOf(name), tier: NAME, boost: 5, usualLength: 4 },
    { words: wordsOf(brand), tier: LABEL, boost: 3, usualLength: 2 },
    { words: wordsOf(labels), tier: LABEL, boost: 2, usualLength: 8 },
    { words: wordsOf(variants), tier: MENTION, boost: 1, usualLength: 8 },
    { words: running, tier: MENTION, boost: 0.4, usualLength: 60 },
  ];
}

export function createSearchIndex(): SearchIndex {
  const index = createWordIndex();
  const indexed = new Map<number, Entry>();

  function remove(id: number): void {
    const entry = indexed.get(id);
    if (entry) index.remove(id, fieldsOf(textsOf(entry)));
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
        index.add(id, fieldsOf(texts));
      }
      indexed.set(id, entry);
    },

    shorten: (text) =>
      shorterTexts(text).find((shorter) =>
        index.search(shorter).grades.some((grade) => tierOf(grade) < MENTION),
      ),

    search(text, isInStock) {
      const { ids, grades } = index.search(text);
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
