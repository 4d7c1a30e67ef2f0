import { ApiError } from '@afiya/platform';

/** Reads like the API's own refusal of a field, so a form shows both kinds alike. */
export function fieldError(field: string, message: string): ApiError {
  return new ApiError(422, { code: 'invalid_input', message, errors: { [field]: [message] } });
}

/** Arabic keyboards have digits and separators of their own. */
function toLatinDigits(typed: string): string {
  return typed
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replaceAll('٫', '.')
    .replaceAll('٬', ',')
    .replaceAll('٪', '%')
    .replace(/\p{Cf}/gu, '')
    .trim();
}

const UNIT = /^aed\s*|\s*(aed|%)$/i;
const GROUPED = /^[1-9]\d{0,2}([,\s]\d{3})+(\.\d+)?$/;

/** "1,050.00", "AED 12", "12,50". Null for nothing, and NaN for anything else, such as "12,". */
export function parseNumber(typed = ''): number | null {
  if (!toLatinDigits(typed)) return null;
  const text = toLatinDigits(typed).replace(UNIT, '');
  const plain = GROUPED.test(text) ? text.replace(/[,\s]/g, '') : text.replace(',', '.');
  return /^(\d+|\d*\.\d{1,2})$/.test(plain) ? Number(plain) : NaN;
}

function read(field: string, typed: string, otherUnit: RegExp, message: string): number | null {
  const number = parseNumber(typed);
  if (Number.isNaN(number) || otherUnit.test(typed)) throw fieldError(field, message);
  return number;
}

export const readAmount = (field: string, typed = ''): number | null =>
  read(field, typed, /[%٪]/, 'Enter a number, such as 49.50');

export const readPercent = (field: string, typed = ''): number | null =>
  read(field, typed, /aed/i, 'Enter a percentage, such as 15');

export function readCount(field: string, typed = ''): number | null {
  const message = 'Enter a whole number, such as 12';
  const count = read(field, typed, /aed|[%٪]/i, message);
  if (count !== null && !Number.isInteger(count)) throw fieldError(field, message);
  return count;
}

/** For a required field: `readAmount(name, typed) ?? missing(name, '…')`. */
export function missing(field: string, message: string): never {
  throw fieldError(field, message);
}
