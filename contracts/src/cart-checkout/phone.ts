// The exact metadata weighs about 30 kB compressed: import this only with a form that needs it.
import {
  getCountries,
  getCountryCallingCode,
  parsePhoneNumberFromString,
} from 'libphonenumber-js/max';
import * as z from 'zod/mini';
import { fieldMessage } from '../i18n/field-message';

export const INVALID_PHONE = fieldMessage('Please enter a valid phone number');

/** E.164, or null. A number without a country code takes `countryCode`, which defaults to the UAE's. */
export function normalisePhone(typed: string, countryCode = '+971'): string | null {
  const country = getCountries().find(
    (each) => getCountryCallingCode(each) === countryCode.replace('+', ''),
  );
  // Pasted numbers carry invisible direction marks, which defeat the parser.
  const phone = parsePhoneNumberFromString(typed.replace(/\p{Cf}/gu, '').trim(), country);
  return phone?.isValid() ? phone.number : null;
}

/** Whether this is a stored number, typed with its country code, with or without `+`, or as it is dialled at home. */
export function isSamePhone(typed: string, stored: string): boolean {
  const home = parsePhoneNumberFromString(stored)?.countryCallingCode;
  const readings = [
    normalisePhone(typed),
    normalisePhone(`+${typed}`),
    normalisePhone(typed, home),
  ];
  return readings.includes(stored);
}

export const phoneField = z.pipe(
  z.string(INVALID_PHONE).check(z.maxLength(60, INVALID_PHONE)),
  z.transform((typed: string, context): string => {
    const number = normalisePhone(typed);
    if (!number) context.issues.push({ code: 'custom', message: INVALID_PHONE, input: typed });
    return number ?? typed;
  }),
);
