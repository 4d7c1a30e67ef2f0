import { DAY, HOUR } from '../../../../core/dubai-time';
import { inWesternDigits } from './numbers';

const DUBAI = 4 * HOUR;
const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const CLOCK =
  /,?[ t](?:at )?(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?([ap]m)? ?(?:(z|utc|gmt)|([+-])(\d\d):?(\d\d))?$/;
const SPREADSHEET_DAY_ZERO = Date.UTC(1899, 11, 30);

export interface Moment {
  instant: number;
  /** It has no time of day, or midnight, and `instant` is the day's start. */
  isWholeDay: boolean;
}

type Day = [year: number, month: number, day: number];

/** Every day that a date can mean. A spreadsheet may have saved it either way round. */
function daysOf(text: string): Day[] {
  const parts =
    /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ??
    text
      .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? |(?<=\d)(st|nd|rd|th)\b|\bof\b/g, '')
      .split(/[-/., ]+/);
  const named = parts.findIndex((part) => /^[a-z]{3,9}$/.test(part));
  if (parts.length !== 3 || parts.some((part, at) => at !== named && !/^\d+$/.test(part)))
    return [];
  const [a = 0, b = 0, c = 0] = parts.map((part, at) =>
    at === named ? MONTHS.findIndex((month) => month.startsWith(part)) + 1 : Number(part),
  );
  if (a > 999) return named === 2 ? [] : [[a, b, c]];
  if (!/^(\d\d){1,2}$/.test(parts[2] ?? '')) return [];
  const year = c < 100 ? 2000 + c : c;
  const both: Day[] = [
    [year, a, b],
    [year, b, a],
  ];
  return both.filter((_, monthAt) => named < 0 || named === monthAt);
}

/** `Date.UTC` would make 1 May of 31 April. */
function midnightOf([year, month, day]: Day): number[] {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? [date.getTime()] : [];
}

/** Every moment that a cell can mean, in Dubai's time unless it names another. None if it is no date. */
export function momentsOf(cell: string): Moment[] {
  const text = inWesternDigits(cell.slice(0, 80)).toLowerCase().replace(/\s+/g, ' ').trim();
  // A spreadsheet's count of days, from 1982 to 2091.
  if (/^[3-6]\d{4}([.,]\d+)?$/.test(text)) {
    const days = Number(text.replace(',', '.'));
    const instant = SPREADSHEET_DAY_ZERO + Math.round(days * DAY) - DUBAI;
    return [{ instant, isWholeDay: Number.isInteger(days) }];
  }
  // Seconds since 1970, as WordPress stores them.
  if (/^[12]\d{9}$/.test(text)) return [{ instant: Number(text) * 1000, isWholeDay: false }];

  const clock = CLOCK.exec(text);
  const [, hours = 0, minutes = 0, seconds = 0, half, utc, sign, zoneHours, zoneMinutes] =
    clock ?? [];
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  const time = ((hour * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
  const zone = Number(`${sign}1`) * (Number(zoneHours) + Number(zoneMinutes) / 60) * HOUR;
  const offset = utc ? 0 : sign ? zone : DUBAI;
  return daysOf(text.slice(0, clock?.index))
    .flatMap(midnightOf)
    .map((midnight) => ({ instant: midnight + time - offset, isWholeDay: time === 0 }));
}
