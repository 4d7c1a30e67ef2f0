/**
 * Text as search compares it: without case, accents, Arabic vowel marks or punctuation, and with
 * letters parted from digits, so that "omega3", "Omega-3" and "omega ٣" are the same two words.
 */
export function wordsOf(text: string): string[] {
  const plain = text
    .replace(/[™®©]/g, ' ')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’ـ]/gu, '')
    .replaceAll('ة', 'ه')
    .replace(/[ىی]/g, 'ي')
    .replaceAll('ٱ', 'ا')
    .replaceAll('ک', 'ك')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/(?<=\d)[,٬](?=\d{3}\b)/g, '');
  return plain.match(/\p{L}+|\p{N}+/gu) ?? [];
}

/** "The", alone or after "and", "with", "for", "so" or "like". */
const ARTICLE = /^(?:و?(?:ب?ال|لل)(?=..)|[فك]ال(?=.{4}))/;

/** The word, and what is left of it as each ending or article goes: «بالألياف», «الياف», «ياف». */
export function formsOf(word: string): string[] {
  if (word.length > 4 && word.endsWith('ies')) return [word, `${word.slice(0, -3)}y`];
  if (word.length > 3 && word.endsWith('s') && !word.endsWith('ss'))
    return [word, word.slice(0, -1)];
  const bare = word.length > 30 ? word : word.replace(ARTICLE, '');
  if (bare !== word) return [word, ...formsOf(bare)];
  // «كبسولات» leaves «كبسول», which begins «كبسولة». A shorter word, like «نبات», is no plural.
  return word.length > 5 && word.endsWith('ات') ? [word, word.slice(0, -2)] : [word];
}

/** Drops a regular plural, and the Arabic article with whatever is attached before it. */
export const stemOf = (word: string): string => formsOf(word).at(-1) ?? word;

/** Without a bare "and", "with" or "for" in front. Only a guess, since words begin with those letters too. */
export const withoutParticle = (word: string): string | undefined =>
  /^[وبل](.{3,})/.exec(word)?.[1];
