import { readAbsences } from './free-from-labels';
import { conceptsOf, SYNONYMS, type SearchConcept } from './synonyms';
import { stemOf, withoutParticle } from './tokenize';

export interface WordQuery {
  word: string;
  /** Longer words that start with it match too. */
  prefix?: boolean;
}

export type Query = WordQuery | { all: Query[] } | { any: Query[] } | { ids: number[] };

/** What the merchant has taught search. */
export interface Taught {
  /** By their first word. */
  phrases: ReadonlyMap<string, SearchConcept[]>;
  /** The products of the goals that have this phrase. */
  productsOf(phrase: string[]): number[];
}

const allOf = (words: string[]): Query => ({ all: words.map((word) => ({ word })) });

const MAX_WORDS = 16;
export const FILLERS = new Set(['and', 'for', 'in', 'of', 'the', 'with', 'و', 'من', 'مع', 'في']);

const isNumber = (word: string): boolean => /^\d/.test(word);

/** One letter names a vitamin and a number a strength, so those match only whole. */
export function typedWord(word: string): WordQuery {
  return { word, prefix: word.length > 1 && !isNumber(word) };
}

/** Every word must match, as typed, by a synonym or by a goal, and every absence must be on a label. */
export function toQuery(text: string, isKnown: (word: string) => boolean, taught?: Taught): Query {
  const { words: all, absent } = readAbsences(text);
  const telling = all.filter((word) => !FILLERS.has(word));
  const words = (telling.length + absent.length > 0 ? telling : all)
    .slice(0, MAX_WORDS)
    .map((word) => {
      const [stem, bare] = [stemOf(word), withoutParticle(word)];
      if (!bare || SYNONYMS.has(stem) || taught?.phrases.has(stem) || stem !== word) return stem;
      return SYNONYMS.has(bare) || !isKnown(word) ? bare : word;
    });

  return {
    all: [
      ...absent.slice(0, MAX_WORDS).map((word) => ({ word })),
      ...conceptsOf(words, taught?.phrases).map(({ phrase, synonyms }) => ({
        any: [
          { all: phrase.map(typedWord) },
          ...synonyms.map(allOf),
          { ids: [phrase, ...synonyms].flatMap((each) => taught?.productsOf(each) ?? []) },
        ],
      })),
    ],
  };
}
