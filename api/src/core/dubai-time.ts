import type { Locale } from '@afiya/contracts/i18n/locale';

// Dubai is UTC+4 all year, so its wall clock is plain arithmetic and needs no locale data.

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const WEEKDAYS = {
  en: 'Sun Mon Tue Wed Thu Fri Sat'.split(' '),
  ar: 'الأحد الاثنين الثلاثاء الأربعاء الخميس الجمعة السبت'.split(' '),
};
const MONTHS = {
  en: 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' '),
  ar: 'يناير فبراير مارس أبريل مايو يونيو يوليو أغسطس سبتمبر أكتوبر نوفمبر ديسمبر'.split(' '),
};

const wallClock = (instant: Date) => new Date(instant.getTime() + 4 * HOUR);

export function later(instant: Date, milliseconds: number): Date {
  return new Date(instant.getTime() + milliseconds);
}

/** `2027-03-01` */
export function dubaiDay(instant: Date): string {
  return wallClock(instant).toISOString().slice(0, 10);
}

/** That hour of the instant's day in Dubai. */
export function atDubaiHour(instant: Date, hour: number): Date {
  return later(new Date(`${dubaiDay(instant)}T00:00:00+04:00`), hour * HOUR);
}

/** `Mon 1 Mar` */
export function formatDay(instant: Date, locale: Locale = 'en'): string {
  const wall = wallClock(instant);
  return `${WEEKDAYS[locale][wall.getUTCDay()]} ${wall.getUTCDate()} ${MONTHS[locale][wall.getUTCMonth()]}`;
}

/** `2027-03-01` becomes `1 Mar 2027`. */
export function formatDate(day: string, locale: Locale = 'en'): string {
  const [year, month = 1, date] = day.split('-').map(Number);
  return `${date} ${MONTHS[locale][month - 1]} ${year}`;
}

function partOfDay(hour: number, locale: Locale): string {
  if (locale === 'en') return hour < 12 ? 'AM' : 'PM';
  if (hour === 12) return 'ظهرًا';
  return hour < 12 ? 'صباحًا' : 'مساءً';
}

/** `2:05 PM` */
export function formatTime(instant: Date, locale: Locale = 'en'): string {
  const wall = wallClock(instant);
  const minutes = String(wall.getUTCMinutes()).padStart(2, '0');
  return `${wall.getUTCHours() % 12 || 12}:${minutes} ${partOfDay(wall.getUTCHours(), locale)}`;
}

/** `14:00` becomes `2PM`, or `02:00 PM` in full. */
export function formatClock(time: string, locale: Locale, { inFull = false } = {}): string {
  const hour = Number(time.slice(0, 2));
  const minutes = inFull || !time.endsWith(':00') ? time.slice(2) : '';
  const [shown, part] = [String(hour % 12 || 12), partOfDay(hour, locale)];
  if (locale === 'ar') return `${shown}${minutes} ${part}`;
  return inFull ? `${shown.padStart(2, '0')}${minutes} ${part}` : `${shown}${minutes}${part}`;
}

/** `1 Mar 2027, 2:05 PM` */
export function formatMoment(instant: Date): string {
  return `${formatDate(dubaiDay(instant))}, ${formatTime(instant)}`;
}
