import { DAY, HOUR } from '../../../../dubai-time';
import { BadRecord, quote } from '../../reading/problems';

const CLOCK = /[ T](\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)?\s*([ap]m)?/i;

/** Every day that a date can mean. A spreadsheet may have saved it either way round. */
function daysOf(text: string): number[][] {
  const [, ...iso] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text)?.map(Number) ?? [];
  if (iso.length > 0) return [iso];
  const [, a, b, year] = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)$/.exec(text)?.map(Number) ?? [];
  if (a === undefined || b === undefined || year === undefined) return [];
  const fullYear = year < 100 ? 2000 + year : year;
  return [
    [fullYear, a, b],
    [fullYear, b, a],
  ];
}

/** In Dubai's time. An end without a time of day lasts all that day. */
function instantsOf(cell: string, isEnd: boolean): number[] {
  const clock = CLOCK.exec(cell);
  const [, hours = '0', minutes = '0', seconds = '0', half] = clock ?? [];
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const time = ((hour * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
  const instants = daysOf(cell.slice(0, clock?.index))
    .filter(([, month = 0, day = 0]) => month >= 1 && month <= 12 && day >= 1 && day <= 31)
    .map(([year = 0, month = 0, day]) => Date.UTC(year, month - 1, day) - 4 * HOUR);
  return instants.map((midnight) => midnight + (isEnd && time === 0 ? DAY : time));
}

function hasPassed(cell: string, isEnd: boolean, now: Date): boolean {
  const [answer, ...others] = instantsOf(cell, isEnd).map((instant) => instant <= now.getTime());
  if (answer !== undefined && others.every((other) => other === answer)) return answer;
  throw new BadRecord(`The sale date ${quote(cell)} is not a clear date: write it like 2027-03-31`);
}

export type SaleState = 'to come' | 'on' | 'on until its end' | 'over';

export function saleStateOf(
  starts: string | undefined,
  ends: string | undefined,
  now: Date,
): SaleState {
  if (ends && hasPassed(ends, true, now)) return 'over';
  if (starts && !hasPassed(starts, false, now)) return 'to come';
  return ends ? 'on until its end' : 'on';
}
