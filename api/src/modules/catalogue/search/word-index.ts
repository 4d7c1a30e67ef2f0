import MiniSearch, { type Query } from 'minisearch';
import { toQuery, typedWord } from './to-query';
import { stemOf, wordsOf } from './words';

/** A MiniSearch that reads text by this folder's rules. Its queries come from `queryFor`. */
export function createWordIndex<Document>(fields: string[]): MiniSearch<Document> {
  return new MiniSearch<Document>({
    fields,
    tokenize: wordsOf,
    // The whole word too, so that "gummie" is on the way to "gummies".
    processTerm: (word) => [...new Set([word, stemOf(word)])],
    searchOptions: { tokenize: (word) => [word], processTerm: (word) => word },
  });
}

export function queryFor<Document>(index: MiniSearch<Document>, text: string): Query | null {
  return toQuery(text, (word) => index.search(typedWord(word)).length > 0);
}
