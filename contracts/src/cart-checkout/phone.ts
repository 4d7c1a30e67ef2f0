// The exact metadata weighs about 30 kB compressed: import this only with a form that needs it.
import { parsePhoneNumberFromString } from 'libphonenumber-js/max';
import * as z from 'zod/mini';

export const INVALID_PHONE = 'Please enter a valid phone number';

/** E.164, or null. A number without a country code is taken to be in the UAE. */
export function normalisePhone(typed: string): string | null {
  // Pasted numbers carry invisible direction marks, which defeat the parser.
  const phone = parsePhoneNumberFromString(typed.replace(/\p{Cf}/gu, '').trim(), 'AE');
  return phone?.isValid() ? phone.number : null;
}

export const phoneField = z.pipe(
  z.string(INVALID_PHONE).check(z.maxLength(60, INVALID_PHONE)),
  z.transform((typed: string, context): string => {
    const number = normalisePhone(typed);
    if (!number) context.issues.push({ code: 'custom', message: INVALID_PHONE, input: typed });
    return number ?? typed;
  }),
);
