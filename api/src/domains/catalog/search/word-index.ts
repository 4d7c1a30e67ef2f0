import SearchableMap from 'minisearch/SearchableMap';
import { LABEL } from './match-tiers';
import { toQuery, typedWord, type Query, type Taught, type WordQuery } from './parse-query';
import { createHitCombiner, gradeOf, type Hits } from './search-hits';
import type { Vocabulary } from './spelling';
import { SYNONYMS } from './synonyms';
import { formsOf } from './tokenize';

export interface Field {
  words: string[];
  /** From 0 to 3. A match in a lower tier beats any score in a higher one. */
  tier: number;
  /** Up to 5. */
  boost: number;
  /** A longer field counts each word for less. Fixed, so that no other document changes a score. */
  usualLength: number;
}

export interface WordIndex extends Vocabulary {
  add(id: number, fields: Field[]): void;
  /** Takes the fields that it was added with. */
  remove(id: number, fields: Field[]): void;
  /** Every word of the text must match. */
  search(text: string, taught?: Taught): { ids: number[]; grades: number[] };
}

interface Term {
  documents: number;
  /** Those of them that have it in a name or a label. */
  named: number;
  /** One number a document: its slot, then 2 bits of tier, then 8 of weight. */
  postings: number[];
}

const GONE = -1;
/** Above what any one word of a label scores. */
const GOAL_SCORE = 50_000;
const KNOWN_NAMES = SearchableMap.from(SYNONYMS);

const isNaming = (weight: number): boolean => weight >> 8 <= LABEL;

/** BM25's part for one document: a tier and a weight for each term, from its best field. */
function weigh(fields: Field[]): Map<string, number> {
  const terms = new Map<string, number>();
  for (const { words, tier, boost, usualLength } of fields) {
    const counts = new Map<string, number>();
    // The whole word too, so that "gummie" is on the way to "gummies".
    for (const word of words)
      for (const term of formsOf(word)) counts.set(term, (counts.get(term) ?? 0) + 1);
    const damping = 1.2 * (0.3 + (0.7 * words.length) / usualLength);
    for (const [term, count] of counts) {
      const weight = Math.ceil(18 * boost * (0.5 + (2.2 * count) / (count + damping)));
      const known = terms.get(term) ?? Infinity;
      terms.set(term, Math.min(known, (tier << 8) | (255 - weight)));
    }
  }
  return terms;
}

/**
 * An inverted index in flat arrays. MiniSearch's own makes several objects for each match, which
 * is too slow once a word matches thousands of products; its tree of terms is used as it is.
 */
export function createWordIndex(): WordIndex {
  const tree = new SearchableMap<Term>();
  const slots = new Map<number, number>();
  let ids: number[] = [];
  const combine = createHitCombiner(() => ids.length);

  /** Removed documents stay in the postings until they are half of all. */
  function compact(): void {
    const before = ids;
    ids = [...slots.keys()];
    ids.forEach((id, slot) => slots.set(id, slot));
    for (const term of tree.values()) {
      term.postings = term.postings.flatMap((posting) => {
        const slot = slots.get(before[posting >>> 10] ?? GONE);
        return slot === undefined ? [] : slot * 1024 + (posting & 1023);
      });
    }
  }

  function hitsOf({ documents, postings }: Term, nearness: number): Hits {
    const rarity = Math.log(1 + (slots.size - documents + 0.5) / (documents + 0.5));
    const hits: Hits = { slots: [], grades: [] };
    for (const posting of postings) {
      if (ids[posting >>> 10] === GONE) continue;
      hits.slots.push(posting >>> 10);
      hits.grades.push(
        gradeOf((posting >>> 8) & 3, 16 * nearness * rarity * (255 - (posting & 255))),
      );
    }
    return hits;
  }

  /** The terms that a word reaches, each with how near it is: 1 for the word itself. */
  function* termsOf({ word, prefix }: WordQuery): Generator<[Term, number]> {
    const exact = tree.get(word);
    if (exact) yield [exact, 1];
    for (const [{ length }, term] of prefix ? tree.atPrefix(word) : []) {
      if (term !== exact) yield [term, (0.375 * length) / (length + 0.3 * (length - word.length))];
    }
  }

  /** They rank as if a label had the word, in the order given. */
  function hitsAmong(named: number[]): Hits {
    const found = [...new Set(named)].flatMap((id) => slots.get(id) ?? []);
    return {
      slots: found,
      grades: found.map((_, at) => gradeOf(LABEL, Math.max(0, GOAL_SCORE - at))),
    };
  }

  function run(query: Query): Hits {
    if ('ids' in query) return hitsAmong(query.ids);
    if ('all' in query) return combine.all(query.all.map(run));
    if ('any' in query) return combine.any(query.any.map(run));
    return combine.any(Array.from(termsOf(query), (reached) => hitsOf(...reached)));
  }

  const has = (word: string): boolean => !termsOf(typedWord(word)).next().done;

  return {
    has,
    timesNamed: (word) => tree.get(word)?.named ?? 0,
    near: (word, edits) =>
      [tree, KNOWN_NAMES]
        .flatMap((words) =>
          Array.from(words.fuzzyGet(word, edits), ([text, [, distance]]): [string, number] => [
            text,
            distance,
          ]),
        )
        .filter(([text]) => !text.startsWith('-')),

    add(id, fields) {
      const slot = ids.push(id) - 1;
      slots.set(id, slot);
      for (const [word, weight] of weigh(fields)) {
        const term = tree.fetch(word, () => ({ documents: 0, named: 0, postings: [] }));
        term.documents += 1;
        if (isNaming(weight)) term.named += 1;
        term.postings.push(slot * 1024 + weight);
      }
    },

    remove(id, fields) {
      const slot = slots.get(id);
      if (slot === undefined) return;
      slots.delete(id);
      ids[slot] = GONE;
      for (const [word, weight] of weigh(fields)) {
        const term = tree.get(word);
        if (term && isNaming(weight)) term.named -= 1;
        if (term && (term.documents -= 1) === 0) tree.delete(word);
      }
      if (ids.length > 2 * slots.size) compact();
    },

    search(text, taught) {
      const hits = run(toQuery(text, has, taught));
      return { ids: hits.slots.map((slot) => ids[slot] ?? GONE), grades: hits.grades };
    },
  };
}
