import { ApiError } from '@afiya/platform';

/** Reads like the API's own refusal of a field, so a form shows both kinds alike. */
export function wrongField(field: string, message: string): ApiError {
  return new ApiError(422, { code: 'invalid_input', message, errors: { [field]: [message] } });
}

/** Arabic keyboards have digits and separators of their own. */
function inLatin(typed: string): string {
  return typed
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replaceAll('٫', '.')
    .replaceAll('٬', ',')
    .replace(/aed|%|[\s\p{Cf}]/giu, '');
}

const GROUPED = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

/** "1,050.00", "AED 12", "12,50". Null for nothing, and NaN for anything else. */
export function numberIn(typed = ''): number | null {
  const text = inLatin(typed);
  if (!typed.trim()) return null;
  const plain = GROUPED.test(text) ? text.replaceAll(',', '') : text.replace(',', '.');
  return /^(\d+\.?\d{0,2}|\.\d{1,2})$/.test(plain) ? Number(plain) : NaN;
}

export function readAmount(field: string, typed?: string): number | null {
  const amount = numberIn(typed);
  if (Number.isNaN(amount)) throw wrongField(field, 'Enter a number, such as 49.50');
  return amount;
}

export function readCount(field: string, typed?: string): number | null {
  const count = numberIn(typed);
  if (count !== null && !Number.isInteger(count))
    throw wrongField(field, 'Enter a whole number, such as 12');
  return count;
}
