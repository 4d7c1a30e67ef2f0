import { decodeHTMLStrict } from 'entities';
import { parseDigits } from 'libphonenumber-js';
import { MAX_DIRHAMS } from '@afiya/contracts/common/fields';
import { BadRecord, quote } from './problems';

const MAX_NAME_LENGTH = 255;
const MAX_STOCK = 1_000_000_000;
const DIRHAM_SIGN = /^(aed|dhs?\.?|د\.إ\.?)|(aed|dhs?\.?|د\.إ\.?)$/i;
const YES = ['true', 'yes', 'y', '1'];
const NO = ['false', 'no', 'n', '0'];

/** A spreadsheet puts an apostrophe before what it should not read as a number or a formula. */
export const unguard = (cell: string): string => cell.replace(/^'/, '');

/** A spreadsheet saves a long number, such as a barcode, as 6.29104E+12: its last digits are lost. */
export const isRounded = (cell = ''): boolean => /^\d(?:[.,]\d+)?E\+\d+$/i.test(cell);

/** One line of text, such as a title. */
export function readName(cell: string, what: string): string {
  const name = decodeHTMLStrict(cell)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .normalize('NFC')
    .trim();
  if (name.length <= MAX_NAME_LENGTH) return name;
  throw new BadRecord(`The ${what} ${quote(name)} is longer than ${MAX_NAME_LENGTH} characters`);
}

export function readList(cell: string, separator: string | RegExp, what: string): string[] {
  const names = decodeHTMLStrict(cell)
    .split(separator)
    .map((part) => readName(part, what));
  return [...new Set(names.filter(Boolean))];
}

export function readFlag(cell: string, what: string): boolean {
  if (YES.includes(cell.toLowerCase())) return true;
  if (NO.includes(cell.toLowerCase())) return false;
  throw new BadRecord(`${what} is ${quote(cell)}: write true or false`);
}

export function readChoice<Choice extends string>(
  cell: string,
  choices: readonly Choice[],
  what: string,
): Choice {
  const choice = choices.find((each) => each === cell.toLowerCase());
  if (choice) return choice;
  throw new BadRecord(`${what} is ${quote(cell)}: write one of ${choices.join(', ')}`);
}

/** Hundredths, worked out from the digits so that nothing is lost to floating point. */
function hundredths(cell: string, delimiter: string): number | null {
  const text = cell
    .normalize('NFKC')
    .replace(/[٠-٩۰-۹]/g, (digit) => parseDigits(digit))
    .replace('٫', '.')
    .replace(/(?<=\d)[\s'’٬](?=\d{3}(\D|$))/g, '');
  // Where semicolons divide cells the comma is a decimal mark, so "1,050" could be either.
  const commaGroups = delimiter !== ';' || /\.|,.*,/.test(text);
  const match =
    /^(\d*)(?:[.,](\d{1,2}|\d\d00+))?$/.exec(text) ??
    (commaGroups ? /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d{1,2}))?$/.exec(text) : null) ??
    /^([1-9]\d{0,2}(?:\.\d{3})+),(\d{1,2})$/.exec(text);
  if (!match || !text) return null;
  const [, whole = '', fraction = ''] = match;
  return Number(whole.replace(/\D/g, '') + fraction.padEnd(2, '0').slice(0, 2));
}

export function readFils(cell: string, what: string, delimiter: string): number {
  const fils = hundredths(unguard(cell).replace(DIRHAM_SIGN, '').trim(), delimiter);
  if (fils === null)
    throw new BadRecord(
      `${what} ${quote(cell)} is not a clear amount of dirhams: write it like 1050.00`,
    );
  if (fils > MAX_DIRHAMS * 100)
    throw new BadRecord(`${what} ${quote(cell)} is above ${MAX_DIRHAMS} dirhams`);
  return fils;
}

/** An oversold item, counted below zero, has none. */
export function readStock(cell: string, delimiter: string): number {
  const text = unguard(cell);
  const units = (hundredths(text.replace(/^[-−+]/, ''), delimiter) ?? NaN) / 100;
  if (!Number.isInteger(units) || units > MAX_STOCK) {
    throw new BadRecord(`The quantity ${quote(cell)} is not a whole number up to ${MAX_STOCK}`);
  }
  return /^[-−]/.test(text) ? 0 : units;
}
