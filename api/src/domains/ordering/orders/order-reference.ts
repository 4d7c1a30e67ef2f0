import { randomInt } from 'node:crypto';
import { withLatinDigits } from '../../../core/digits';

/** No I, L, O or U, which are misread or misheard. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

const grouped = (symbols: string) => `AF-${symbols.match(/.{1,4}/g)?.join('-')}`;

/** 60 random bits, such as `AF-7K2M-9XQ4-TB3D`. */
export function newReference(): string {
  return grouped(Array.from({ length: 12 }, () => ALPHABET[randomInt(ALPHABET.length)]).join(''));
}

/** Reads a reference as people type it: any case, any separators, O for 0 and I or L for 1. */
export function normaliseReference(typed: string): string {
  const symbols = withLatinDigits(typed)
    .toUpperCase()
    .replace(/[^\dA-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  return grouped(symbols.replace(/^AF(?=.{12}$)/, ''));
}
