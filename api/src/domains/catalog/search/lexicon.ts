import type { CollectionRow } from '../product-index/indexed-collections';
import { NAME } from './match-tiers';
import { FILLERS, type Taught } from './parse-query';
import type { Vocabulary } from './spelling';
import type { SearchConcept } from './synonyms';
import { stemOf, wordsOf } from './tokenize';
import { createWordIndex } from './word-index';

/** What the merchant has taught search: synonyms, and the words that stand for each goal. */
export interface Lexicon extends Taught {
  /** So that these words are never taken for typos, and typos can be mended towards them. */
  vocabulary: Vocabulary;
}

/** A phrase as a query has it. */
export const phraseOf = (text: string): string[] =>
  wordsOf(text)
    .filter((word) => !FILLERS.has(word))
    .map(stemOf);

export const wordsOfList = ({ name, nameAr, searchWords = [] }: CollectionRow): string[] =>
  [name, nameAr, ...searchWords].filter(Boolean);

/** A parent category is a list like a goal here, since its children's products do not bear its name. */
export function createLexicon(lists: CollectionRow[], synonyms: string[][]): Lexicon {
  const phrases = new Map<string, SearchConcept[]>();
  const products = new Map<string, number[]>();
  const words: string[] = [];

  function learn(text: string, others: string[]): void {
    const phrase = phraseOf(text);
    const [first] = phrase;
    if (!first) return;
    words.push(...wordsOf(text));
    const concept = { phrase, synonyms: others.map(phraseOf).filter(({ length }) => length > 0) };
    phrases.set(first, [...(phrases.get(first) ?? []), concept]);
  }

  for (const group of synonyms)
    for (const text of group)
      learn(
        text,
        group.filter((other) => other !== text),
      );
  for (const list of lists.filter(({ hidden }) => !hidden)) {
    for (const text of wordsOfList(list)) {
      learn(text, []);
      const key = phraseOf(text).join(' ');
      products.set(key, [...(products.get(key) ?? []), ...list.productIds]);
    }
  }

  const vocabulary = createWordIndex();
  vocabulary.add(0, [{ words, tier: NAME, boost: 1, usualLength: 1 }]);
  return { phrases, vocabulary, productsOf: (phrase) => products.get(phrase.join(' ')) ?? [] };
}
