import { dubaiDay, formatDate } from '../../../core/dubai-time';
import { invalidField } from '../../../core/http/refusal';
import { momentsOf } from '../imports/reading/dates';
import { inWesternDigits } from '../imports/reading/numbers';
import { quote } from '../imports/reading/problems';

const LABEL = /^(exp(iry|ires)?( date)?|bbe?|best before( end)?|use by)\b[.:]? ?/;
const YEAR_FIRST = /^(20\d\d)[-/. ]*(\d\d?|[a-z]{3,9})$/;
const MONTH_FIRST = /^(?:(\d\d?)[-/. ]+|([a-z]{3,9})[-/., ]*)(20\d\d|\d\d)$/;

function lastDayOf(year: string, month: string): string[] {
  const [first] = momentsOf(`${year.padStart(4, '20')}-${month}-1`);
  if (!first) return [];
  const [y = 0, m = 0] = dubaiDay(new Date(first.instant)).split('-').map(Number);
  return [new Date(Date.UTC(y, m, 0)).toISOString().slice(0, 10)];
}

/** Every day that a pack's date can mean: with the month first, and then with the day first. A month alone means its last day. */
function expiryDaysOf(typed: string): string[] {
  const text = inWesternDigits(typed).toLowerCase().replace(/\s+/g, ' ').trim().replace(LABEL, '');
  const [, year, month] = YEAR_FIRST.exec(text) ?? [];
  if (year && month) return lastDayOf(year, month);
  const [, number, name, itsYear] = MONTH_FIRST.exec(text) ?? [];
  if (itsYear) return lastDayOf(itsYear, number ?? name ?? '');
  return [...new Set(momentsOf(text).map(({ instant }) => dubaiDay(new Date(instant))))];
}

/** A sheet's other dates may have shown what comes `first`. */
export function readExpiry(typed: string, first?: 'day' | 'month'): string {
  const days = expiryDaysOf(typed);
  const day = days.length === 1 || first === 'month' ? days[0] : first && days[1];
  if (day) return day;
  throw invalidField(
    'expires_on',
    days.length === 0
      ? `${quote(typed)} is not a date. Write it like 03/2028 or 15 Mar 2028`
      : `${quote(typed)} could be ${days
          .toReversed()
          .map((each) => formatDate(each))
          .join(' or ')}. Write the month's name`,
  );
}
