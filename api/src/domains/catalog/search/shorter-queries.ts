import { readAbsences } from './free-from-labels';
import { FILLERS } from './parse-query';
import { wordsOf } from './tokenize';

/** Each shorter text costs a search, so only the start of a long one is tried. */
const MAX_WORDS = 6;

const isFiller = (word = ''): boolean => wordsOf(word).every((part) => FILLERS.has(part));
/** A bare strength such as "400 mg" names no product. "D3" does. */
const namesSomething = (word: string): boolean =>
  /^\P{N}*\p{L}[\p{L}\p{N}]{2}|^\p{L}-?\p{N}/u.test(word);

const absentIn = (text: string): string => readAbsences(text).absent.join();

/**
 * Runs of the text's words, longest first and then from the left, where people put what matters.
 * Each still rules out what the whole did: "caffeine free" never becomes "caffeine".
 */
export function shorterQueries(text: string): string[] {
  const all = text.trim().split(/\s+/);
  const words = all.slice(0, MAX_WORDS);
  const runs: string[][] = [];
  for (let length = Math.min(words.length, all.length - 1); length > 0; length -= 1) {
    for (let start = 0; start + length <= words.length; start += 1) {
      runs.push(words.slice(start, start + length));
    }
  }
  return runs
    .filter((run) => !isFiller(run[0]) && !isFiller(run.at(-1)) && run.some(namesSomething))
    .map((run) => run.join(' '))
    .filter((shorter) => absentIn(shorter) === absentIn(text));
}
