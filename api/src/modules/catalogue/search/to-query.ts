import { notionsOf } from './synonyms';
import { stemOf, wordsOf } from './words';

export interface WordQuery {
  word: string;
  /** Longer words that start with it match too. */
  prefix?: boolean;
  /** So do words within this many edits. */
  edits?: number;
}

export type Query = WordQuery | { all: Query[] } | { any: Query[] };

const allOf = (words: string[]): Query => ({ all: words.map((word) => ({ word })) });

const MAX_WORDS = 16;
export const FILLERS = new Set(['and', 'for', 'in', 'of', 'the', 'with']);

const isNumber = (word: string): boolean => /^\d/.test(word);

/** One letter names a vitamin and a number a strength, so those match only whole. */
export function typedWord(word: string): WordQuery {
  return { word, prefix: word.length > 1 && !isNumber(word) };
}

function misspeltWord(word: string): Query {
  const letters = [...word];
  const swaps = letters.slice(1).map((_, at) => {
    return { word: letters.toSpliced(at, 2, ...letters.slice(at, at + 2).reverse()).join('') };
  });
  // Two words typed as one, such as "seasalt".
  const splits = letters.slice(5).map((_, at): Query => {
    const halves = [letters.slice(0, at + 3).join(''), letters.slice(at + 3).join('')];
    return allOf(halves);
  });
  return { any: [{ word, edits: word.length >= 7 ? 2 : 1 }, ...swaps, ...splits] };
}

/**
 * Every word must match, as typed or by a synonym. Only a word that the catalogue lacks is taken
 * for a typo, so "hair" never finds "pair".
 */
export function toQuery(text: string, isKnown: (word: string) => boolean): Query {
  const all = wordsOf(text).slice(0, MAX_WORDS);
  const telling = all.filter((word) => !FILLERS.has(word));
  const words = (telling.length > 0 ? telling : all).map(stemOf);

  const wordQuery = (word: string): Query =>
    word.length < 4 || word.length > 30 || isNumber(word) || isKnown(word)
      ? typedWord(word)
      : misspeltWord(word);

  return {
    all: notionsOf(words).map(({ phrase, synonyms }) => ({
      any: [{ all: phrase.map(wordQuery) }, ...synonyms.map(allOf)],
    })),
  };
}
