import { isDeepStrictEqual } from 'node:util';
import type { Entry } from '../shelf/entry';
import { shorterTexts } from './shorter-texts';
import { createWordIndex, queryFor } from './word-index';
import { wordsOf } from './words';

const BOOST = { name: 5, brand: 3, labels: 2, variants: 1, text: 0.4 };
const NAMING_FIELDS = ['name', 'brand', 'labels'];

type Document = { id: number } & Record<keyof typeof BOOST, string>;

export interface SearchIndex {
  put(entry: Entry): void;
  remove(id: number): void;
  /** Product ids, best match first. Among matches of one kind, those that can be bought lead. */
  search(text: string, isInStock: (id: number) => boolean): number[];
  /** The most of the text, short of all, that names a product, a brand or a label. */
  shorten(text: string): string | undefined;
}

function toDocument({ product, tags, blurb, ingredients }: Entry): Document {
  return {
    id: product.id,
    name: product.name,
    brand: product.brand.name,
    labels: [...product.categories.map(({ name }) => name), ...tags.values()].join(' '),
    variants: product.variants.map(({ value, sku }) => `${value} ${sku}`).join(' '),
    // Lone letters in running text would make "vitamin a" match nearly everything.
    text: wordsOf(`${blurb} ${ingredients}`)
      .filter((word, at, words) => word.length > 1 || words[at - 1]?.startsWith('vitamin'))
      .join(' '),
  };
}

export function createSearchIndex(): SearchIndex {
  const index = createWordIndex<Document>(Object.keys(BOOST));
  const documents = new Map<number, Document>();

  function remove(id: number): void {
    const document = documents.get(id);
    if (document) index.remove(document);
    documents.delete(id);
  }

  return {
    remove,

    put(entry) {
      const document = toDocument(entry);
      // Most changes are of stock or price, which leave the words alone.
      if (isDeepStrictEqual(document, documents.get(document.id))) return;
      remove(document.id);
      index.add(document);
      documents.set(document.id, document);
    },

    shorten: (text) =>
      shorterTexts(text).find((shorter) => {
        const query = queryFor(index, shorter);
        return query && index.search(query, { fields: NAMING_FIELDS }).length > 0;
      }),

    search(text, isInStock) {
      const query = queryFor(index, text);
      if (!query) return [];
      // However often a description says it, a product that is named so comes first.
      const tiers = [['name'], NAMING_FIELDS, Object.keys(BOOST)];
      const found = tiers.flatMap((fields) =>
        index
          .search(query, { fields, boost: BOOST })
          .map(({ id, score }) => ({
            id: id as number,
            score,
            stock: Number(isInStock(id as number)),
          }))
          // Rounded, so that processes which indexed in different orders agree.
          .sort(
            (a, b) =>
              b.stock - a.stock ||
              Math.round(b.score * 1e6) - Math.round(a.score * 1e6) ||
              a.id - b.id,
          ),
      );
      return [...new Set(found.map(({ id }) => id))];
    },
  };
}
