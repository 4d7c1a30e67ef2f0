import { msg } from '@afiya/contracts/i18n/msg';
import { t } from '@afiya/contracts/i18n/translate';
import { joinParts } from '../language/local-path';

/** An ISO instant, a `YYYY-MM-DD` day, epoch milliseconds or a Date. */
type Moment = string | number | Date;

const DUBAI_OFFSET_MS = 4 * 3_600_000;

const MONTHS = msg(
  'January February March April May June July August September October November December',
);

const WEEKDAYS = msg('Sunday Monday Tuesday Wednesday Thursday Friday Saturday');

/** Dubai has no daylight saving, so its wall clock is the UTC fields of a shifted date. */
function wallClock(moment: Moment): Date {
  return new Date(new Date(moment).getTime() + DUBAI_OFFSET_MS);
}

function dayAndMonth(clock: Date): string {
  return `${clock.getUTCDate()} ${t(MONTHS).split(' ')[clock.getUTCMonth()]}`;
}

/** "25 December 2026" */
export function formatDubaiDate(moment: Moment): string {
  const clock = wallClock(moment);
  return `${dayAndMonth(clock)} ${clock.getUTCFullYear()}`;
}

/** "Friday 25 December" */
export function formatDubaiDay(moment: Moment): string {
  const clock = wallClock(moment);
  return `${t(WEEKDAYS).split(' ')[clock.getUTCDay()]} ${dayAndMonth(clock)}`;
}

/** "2:05 PM" */
export function formatDubaiTime(moment: Moment): string {
  const clock = wallClock(moment);
  const hours = clock.getUTCHours();
  const minutes = String(clock.getUTCMinutes()).padStart(2, '0');
  const time = `${hours % 12 || 12}:${minutes}`;
  return hours < 12 ? t('{time} AM', { time }) : t('{time} PM', { time });
}

/** "25 December 2026, 2:05 PM" */
export function formatDubaiDateTime(moment: Moment): string {
  return joinParts([formatDubaiDate(moment), formatDubaiTime(moment)]);
}
