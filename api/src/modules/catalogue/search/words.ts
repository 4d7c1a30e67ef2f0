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
    .replaceAll('ى', 'ي')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/(?<=\d),(?=\d{3}\b)/g, '');
  return plain.match(/\p{L}+|\p{N}+/gu) ?? [];
}

/** Drops an English plural or the Arabic article. */
export function stemOf(word: string): string {
  if (word.length > 4 && word.startsWith('ال')) return word.slice(2);
  if (word.length > 4 && word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  return word.length > 3 && /[^s]s$/.test(word) ? word.slice(0, -1) : word;
}
