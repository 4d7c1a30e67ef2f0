import { absenceOf, isSubstance } from './free-from-labels';
import { FILLERS } from './parse-query';
import { SYNONYMS } from './synonyms';
import { stemOf, withoutParticle, wordsOf } from './tokenize';

export interface Vocabulary {
  /** Whether any text has the word, or one that begins with it. */
  has(word: string): boolean;
  /** How many names and labels have it. */
  timesNamed(word: string): number;
  /** The words within so many edits, each with its distance. */
  near(word: string, edits: number): [string, number][];
}

const MAX_PIECES = 16;

/** What people ask a health shop about. Finding nothing for one of these is no sign of a typo. */
const EVERYDAY = new Set(
  wordsOf(
    'ache acne acid allergy anxiety back blood bone brain burn cancer cold colic cough cramp cure diet fever flu free gain gout head heal health heart help joint kidney less liver loss lung mask mood nerve pain period pill rash salt scar sick sleep slim sore stress teeth test throat tired weight without wound zero',
  ).concat(
    wordsOf(
      'اكتئاب التهاب امساك تخسيس تنحيف توتر حساسية حموضة رشاقة زكام سرطان سعال سكري صداع علاج عظام قولون مفاصل مناعة هشاشة',
    ),
  ),
);

/** Spellings that sound alike have one outline: "zink" and "zinc", "hony" and "honey". */
const outlineOf = (word: string): string =>
  word
    .replaceAll('ph', 'f')
    .replace(/[kq]/g, 'c')
    .replaceAll('z', 's')
    .replaceAll('غ', 'ج')
    .replace(/[aeiouy]+/g, 'a')
    .replace(/(.)\1+/g, '$1');

const lettersOf = (word: string): string => [...word].sort().join('');

interface Candidate {
  text: string;
  cost: number;
  uses: number;
}

function usesOf(word: string, { timesNamed }: Vocabulary): number {
  const others = SYNONYMS.get(word) ?? [];
  return Math.max(
    timesNamed(word),
    timesNamed(absenceOf([word])),
    ...others.map((words) => Math.min(...words.map(timesNamed))),
  );
}

function respellings(word: string, vocabulary: Vocabulary): Candidate[] {
  const allowed = word.length >= 7 ? 2 : word.length >= 5 ? 1 : 0.5;
  // Swapped letters are two edits away.
  return vocabulary.near(word, 2).flatMap(([text, edits]) => {
    const [typed, meant] = [outlineOf(word), outlineOf(text)];
    const isSlip = edits === 1 ? typed === meant : lettersOf(word) === lettersOf(text);
    const cost = isSlip ? 0.5 : edits;
    // People seldom get a first letter wrong, and short words that differ in it are other words.
    const startsAlike = typed[0] === meant[0] || isSlip || (word.length >= 7 && edits === 1);
    return cost <= allowed && startsAlike ? { text, cost, uses: usesOf(text, vocabulary) } : [];
  });
}

/** Two words typed as one, such as "seasalt" or "vitamind". */
function splits(word: string, vocabulary: Vocabulary): Candidate[] {
  return [...word].flatMap((_, at) => {
    const halves = [word.slice(0, at), word.slice(at)];
    const isVitamin = halves[0] === 'vitamin' && halves[1]?.length === 1;
    if (!isVitamin && halves.some(({ length }) => length < 3)) return [];
    const uses = Math.min(...halves.map((half) => usesOf(stemOf(half), vocabulary)));
    return { text: halves.join(' '), cost: isVitamin ? 0 : 1.5, uses };
  });
}

function isMeant(word: string, vocabulary: Vocabulary): boolean {
  const stem = stemOf(word);
  if (word.length < 4 || word.length > 30 || /^\d/.test(word)) return true;
  return (
    [FILLERS, EVERYDAY, SYNONYMS].some((known) => known.has(stem) || known.has(word)) ||
    isSubstance(word.replace(/(free|less)$/, '')) ||
    vocabulary.has(stem) ||
    vocabulary.has(withoutParticle(word) ?? stem)
  );
}

function correctWord(word: string, vocabulary: Vocabulary): string {
  if (isMeant(word, vocabulary)) return word;
  const [best] = [...new Set([word, stemOf(word)])]
    .flatMap((form) => respellings(form, vocabulary))
    .concat(splits(word, vocabulary))
    .filter(({ uses }) => uses > 0)
    .sort(
      (a, b) =>
        a.cost - b.cost ||
        b.uses - a.uses ||
        b.text.length - a.text.length ||
        (a.text < b.text ? -1 : 1),
    );
  return best?.text ?? word;
}

/**
 * The text with its typos mended, if it has any. Only a word that the catalogue lacks is taken for
 * one, and only towards a name or a label, so "hair" never finds "pair", nor "sleep" "steep".
 */
export function correctSpelling(text: string, vocabulary: Vocabulary): string | undefined {
  const pieces = text.trim().split(/\s+/).slice(0, MAX_PIECES);
  const mended = pieces.map((piece) => {
    const words = wordsOf(piece);
    const right = words.map((word, at) => (at < 4 ? correctWord(word, vocabulary) : word));
    return right.every((word, at) => word === words[at]) ? piece : right.join(' ');
  });
  return mended.some((piece, at) => piece !== pieces[at]) ? mended.join(' ') : undefined;
}
