import { decodeHTMLStrict } from 'entities';
import { inWesternDigits } from './numbers';
import { BadRecord, quote } from './problems';

const MAX_NAME_LENGTH = 255;
const MAX_LIST_LENGTH = 250;
const YES = ['true', 'yes', 'y', '1', 'wahr', 'vrai', 'verdadero'];
const NO = ['false', 'no', 'n', '0', 'falsch', 'faux', 'falso'];

/** Leaves a column that the file lacks unstated. */
export function stated<Value>(
  cell: string | undefined,
  read: (cell: string) => Value,
): Value | undefined {
  return cell === undefined ? undefined : read(cell);
}

/** Leaves a blank cell unstated too. */
export const filled: typeof stated = (cell, read) => stated(cell || undefined, read);

/** A record as if the file lacked the columns that it leaves blank. */
export function withoutBlanks<Cells extends { number: number }>(record: Cells): Cells {
  return Object.fromEntries(
    Object.entries<unknown>(record).filter(([, cell]) => cell !== ''),
  ) as Cells;
}

export const truncate = (text: string, count: number): string =>
  text.length <= count ? text : [...text.slice(0, count * 2)].slice(0, count).join('');

/** Without the markup that titles sometimes carry. "< 5 mg" is not markup. */
export const decodeName = (cell: string): string =>
  decodeHTMLStrict(
    cell
      .replace(/<br ?\/?>/gi, ' ')
      .replace(/<\/?(b|i|em|strong|span|sup|sub|small)( [^<>]*)?>/gi, ''),
  );

/** One line of text, such as a title. */
export function readName(cell: string, what: string): string {
  const name = decodeName(cell)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .normalize('NFC')
    .trim();
  if (name.length <= MAX_NAME_LENGTH) return name;
  throw new BadRecord(`The ${what} ${quote(name)} is longer than ${MAX_NAME_LENGTH} characters`);
}

/** The first, since Shopify may list several. A spreadsheet may have given it a decimal, or thousands. */
export function readBarcode(cell: string): string {
  const code = inWesternDigits(readName(cell.split(';')[0] ?? '', 'barcode'));
  const whole = code.replace(/^(\d[\d,.' ]*)[.,]00?$/, '$1');
  return /^\d{1,3}([,.' ]\d{3})+$/.test(whole) ? whole.replace(/\D/g, '') : whole;
}

/** A backslash before the separator makes it part of the item. */
export function splitList(cell: string, separator: ',' | ';'): string[] {
  const items = cell.split(separator === ',' ? /(?<!\\),/ : /(?<!\\);/);
  return items.map((item) => item.replaceAll(`\\${separator}`, separator).trim()).filter(Boolean);
}

export function readList(cell: string, separator: ',' | ';', what: string): string[] {
  // An entity ends in a semicolon, so it is decoded before the list is split at those.
  const items = splitList(separator === ';' ? decodeHTMLStrict(cell) : cell, separator);
  const names = new Set(items.map((item) => readName(item, what).replace(/ ?,$/, '')));
  names.delete('');
  if (names.size <= MAX_LIST_LENGTH) return [...names];
  throw new BadRecord(`It has more than ${MAX_LIST_LENGTH} of ${what}`);
}

/** A spreadsheet saves true and false in its own language. */
export function flagOf(cell: string): boolean | undefined {
  const word = cell.toLowerCase().replace(/\.0$/, '');
  return YES.includes(word) ? true : NO.includes(word) ? false : undefined;
}

export function readFlag(cell: string, what: string): boolean {
  const flag = flagOf(cell);
  if (flag !== undefined) return flag;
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
