import { parseDigits } from 'libphonenumber-js';
import { MAX_DIRHAMS } from '@afiya/contracts/common/fields';
import { BadRecord, quote } from './problems';

const MAX_STOCK = 1_000_000_000;
const MAX_LENGTH = 60;
const SIGN = String.raw`(?:aed|dirhams?|dhs?|د\.?إ|درهم|\u20c3)\.?`;
const DIRHAM_SIGN = new RegExp(`^${SIGN}|${SIGN}$`, 'i');

/** The file's decimal mark. It settles "1,050" and "1.050", which alone could be either. */
export type DecimalMark = 'point' | 'comma' | 'unknown';

/** The mark that a price shows beyond doubt, if it does. */
export function decimalMarkOf(cell: string): DecimalMark {
  const mark = /\d([.,])\d\d?\D*$/.exec(cell.slice(0, MAX_LENGTH))?.[1];
  return mark === '.' ? 'point' : mark === ',' ? 'comma' : 'unknown';
}

/** Also without the apostrophe and the invisible marks that spreadsheets add. */
export const inWesternDigits = (cell: string): string =>
  cell
    .normalize('NFKC')
    .replace(/^'|\p{Cf}/gu, '')
    .replace(/[٠-٩۰-۹]/g, (digit) => parseDigits(digit));

function plain(cell: string): string {
  if (cell.length > MAX_LENGTH) return '';
  return inWesternDigits(cell)
    .replace('٫', '.')
    .replace(/(?<=\d)[\s'’٬](?=\d{3}(\D|$))/g, '')
    .trim();
}

/** Worked out from the digits, so that nothing is lost to floating point. Rounds half up. */
function hundredths(text: string, mark: DecimalMark): number | null {
  const match =
    /^(\d+|(?=[.,]\d))(?:[.,](\d{1,2}|\d{4,}))?$/.exec(text) ??
    /^(0|\d{4,})[.,](\d{3})$/.exec(text) ??
    (mark === 'point' || /,.*[.,]/.test(text)
      ? /^([1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+)(?:\.(\d+))?$/.exec(text)
      : null) ??
    (mark === 'comma' || /\..*[.,]/.test(text)
      ? /^([1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d+))?$/.exec(text)
      : null);
  if (!match) return null;
  const [, whole = '', fraction = ''] = match;
  const roundsUp = Number(fraction[2] ?? 0) >= 5;
  return Number(whole.replace(/\D/g, '') + fraction.padEnd(2, '0').slice(0, 2)) + Number(roundsUp);
}

export function readFils(cell: string, what: string, mark: DecimalMark): number {
  const amount = plain(cell).replace(DIRHAM_SIGN, '').replace(/\/-$/, '').trim();
  const fils = hundredths(amount, mark);
  if (fils === null)
    throw new BadRecord(
      `${what} ${quote(cell)} is not a clear amount of dirhams: write it like 1050.00`,
    );
  if (fils > MAX_DIRHAMS * 100)
    throw new BadRecord(`${what} ${quote(cell)} is above ${MAX_DIRHAMS} dirhams`);
  return fils;
}

/** Below zero for an item that was oversold. */
export function readQuantity(cell: string, mark: DecimalMark): number {
  // Accounts write minus three as (3) or 3-.
  const text = plain(cell)
    .replace(/ ?(pcs?|pieces?|units?|items?|nos|ea)\.?$/i, '')
    .replace(/^\((.+)\)$|^(.+)-$/, '-$1$2');
  const units = (hundredths(text.replace(/^[-−+]/, ''), mark) ?? NaN) / 100;
  if (!Number.isInteger(units) || units > MAX_STOCK) {
    throw new BadRecord(
      `The quantity ${quote(cell)} is not a whole number up to ${MAX_STOCK}: write it like 1400`,
    );
  }
  return /^[-−]/.test(text) ? 0 - units : units;
}

/** An oversold item has none. */
export const readStock = (cell: string, mark: DecimalMark): number =>
  Math.max(0, readQuantity(cell, mark));
