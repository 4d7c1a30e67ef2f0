import { SYNONYMS } from './synonyms';
import { stemOf, wordsOf } from './tokenize';

const setOf = (words: string): Set<string> => new Set(wordsOf(words));

/** What labels often promise to leave out. Any other word counts too, but not in a list or run together. */
const SUBSTANCES = setOf(
  'alcohol aluminium aluminum caffeine dairy egg fat fragrance gelatin gluten gmo grain lactose milk nut paraben peanut perfume preservative salt sesame shellfish silicone soy soya sugar sulfate sulphate wheat yeast',
);
/** "No added sugar" is not "sugar free", nor "palm oil free" "oil free". */
const QUALIFIERS = setOf('added artificial baking essential mineral palm refined synthetic tree');
const NOT_AN_ABSENCE = setOf('delivery form gift radical range sample shipping size');
const JOINERS = setOf('and or nor');
const WITHOUT = setOf('no non without بدون بلا دون وبدون');
const FREE = setOf('free خال خالي خالية وخالي وخالية');
const OF = setOf('of from من');
const HINT = /free|less|zero|without|\bnon?\b|دون|بلا|خ\p{M}*ا\p{M}*ل/iu;

export interface Reading {
  /** The words that say what a thing is. */
  words: string[];
  /** What it is said to be without, as terms that no typed word can equal or begin. */
  absent: string[];
  /** The words that said so. */
  wording: string[];
}

export const isSubstance = (word = ''): boolean => SUBSTANCES.has(stemOf(word));
const isName = (word?: string): boolean => word !== undefined && !/^\d/.test(word);

export function absenceOf(words: string[]): string {
  const names = words.map(stemOf).map((word) => [word, ...(SYNONYMS.get(word) ?? []).flat()]);
  return `-${names.map((each) => each.sort()[0]).join(' ')}`;
}

type Span = [start: number, end: number];

/** The thing that is named from `at` on, in either direction, and others that are listed with it. */
function thingsFrom(words: string[], at: number, step: 1 | -1): Span[] {
  if (!isName(words[at])) return [];
  const first = step === 1 ? at : at - 1;
  const isPair = QUALIFIERS.has(words[first] ?? '') && isName(words[first + 1]);
  const span: Span = isPair ? [first, first + 2] : [at, at + 1];
  const beyond = step === 1 ? span[1] : span[0] - 1;
  const goesOn = JOINERS.has(words[beyond] ?? '') && isSubstance(words[beyond + step]);
  return [span, ...(goesOn ? thingsFrom(words, beyond + step, step) : [])];
}

/** The things that the word at `at` says are absent. */
function deniedBy(words: string[], at: number): Span[] {
  const [before, word = '', after = ''] = [words[at - 1], words[at], words[at + 1]];
  if (WITHOUT.has(word) || (word === 'zero' && isSubstance(after)))
    return thingsFrom(words, at + 1, 1);
  if (!FREE.has(word)) return [];
  if (OF.has(after) && !isSubstance(before)) return thingsFrom(words, at + 2, 1);
  return word !== 'free' || (NOT_AN_ABSENCE.has(stemOf(after)) && !isSubstance(before))
    ? []
    : thingsFrom(words, at - 1, -1);
}

/** "Glutenfree" and "sugarless" as two words. */
function parted(word: string): string[] {
  const [, thing] = /^(.+)(?:free|less)$/.exec(word) ?? [];
  return thing && isSubstance(thing) ? [thing, 'free'] : [word];
}

/** Tells "caffeine free", "no caffeine" and «خالي من الكافيين» from a mention of caffeine. */
export function readAbsences(text: string): Reading {
  if (!HINT.test(text)) return { words: wordsOf(text), absent: [], wording: [] };
  const reading: Reading = { words: [], absent: [], wording: [] };
  for (const clause of text.replaceAll('&', ' and ').split(/[;|()،؛]|[,.:](?!\d)|\s[-–—]\s/)) {
    const words = wordsOf(clause).flatMap(parted);
    const spent = new Set<number>();
    words.forEach((_, at) => {
      for (const [start, end] of spent.has(at) ? [] : deniedBy(words, at)) {
        reading.absent.push(absenceOf(words.slice(start, end)));
        for (let each = Math.min(start, at); each < Math.max(end, at + 1); each += 1)
          spent.add(each);
      }
    });
    words.forEach((word, at) => reading[spent.has(at) ? 'wording' : 'words'].push(word));
  }
  return reading;
}
