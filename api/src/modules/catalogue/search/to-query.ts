import type { Query } from 'minisearch';
import { notionsOf } from './synonyms';
import { stemOf, wordsOf } from './words';

const MAX_WORDS = 16;
export const FILLERS = new Set(['and', 'for', 'in', 'of', 'the', 'with']);

const isNumber = (word: string): boolean => /^\d/.test(word);

/** One letter names a vitamin and a number a strength, so those match only whole. */
export function typedWord(word: string): Query {
  return { queries: [word], prefix: word.length > 1 && !isNumber(word) };
}

function misspeltWord(word: string): Query {
  const letters = [...word];
  const swaps = letters.slice(1).map((_, at) => {
    return letters.toSpliced(at, 2, ...letters.slice(at, at + 2).reverse()).join('');
  });
  // Two words typed as one, such as "seasalt".
  const splits = letters.slice(5).map((_, at): Query => {
    const halves = [letters.slice(0, at + 3).join(''), letters.slice(at + 3).join('')];
    return { combineWith: 'AND', queries: halves };
  });
  const near: Query = { queries: [word], fuzzy: word.length >= 7 ? 2 : 1 };
  return { combineWith: 'OR', queries: [near, ...swaps, ...splits] };
}

/**
 * Every word must match, as typed or by a synonym. Only a word that the catalogue lacks is taken
 * for a typo, so "hair" never finds "pair". Null when the text has no words.
 */
export function toQuery(text: string, isKnown: (word: string) => boolean): Query | null {
  const all = wordsOf(text).slice(0, MAX_WORDS);
  const telling = all.filter((word) => !FILLERS.has(word));
  const words = (telling.length > 0 ? telling : all).map(stemOf);
  if (words.length === 0) return null;

  const wordQuery = (word: string): Query =>
    word.length < 4 || word.length > 30 || isNumber(word) || isKnown(word)
      ? typedWord(word)
      : misspeltWord(word);

  return {
    combineWith: 'AND',
    queries: notionsOf(words).map(({ phrase, synonyms }) => ({
      combineWith: 'OR',
      queries: [
        { combineWith: 'AND', queries: phrase.map(wordQuery) },
        ...synonyms.map((queries): Query => ({ combineWith: 'AND', queries })),
      ],
    })),
  };
}
