import { DAY } from '../../../core/dubai-time';

// Days are Dubai's, as `YYYY-MM-DD`, so they compare as text.

export const REMINDER_DAYS = 5;
/** Counted from the first failure. */
const RETRY_DAYS = [0, 1, 3, 5];

export interface Schedule {
  dueOn: string;
  dayOfMonth: number;
  intervalMonths: number;
}

const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10);

export const addDays = (day: string, days: number): string => dayAt(Date.parse(day) + days * DAY);

export function startingOn(day: string): Omit<Schedule, 'intervalMonths'> {
  return { dueOn: day, dayOfMonth: Number(day.slice(8)) };
}

function following({ dueOn, dayOfMonth, intervalMonths }: Schedule): string {
  const from = new Date(dueOn);
  const [year, month] = [from.getUTCFullYear(), from.getUTCMonth() + intervalMonths];
  return dayAt(Math.min(Date.UTC(year, month, dayOfMonth), Date.UTC(year, month + 1, 0)));
}

/** The first date after the due one that is still ahead: missed periods are not made up. */
export function nextDate(schedule: Schedule, today: string): string {
  const dueOn = following(schedule);
  return dueOn > today ? dueOn : nextDate({ ...schedule, dueOn }, today);
}

/** The due date and the two after it. */
export function nextThreeDates(schedule: Schedule, today: string): string[] {
  const second = nextDate(schedule, today);
  return [schedule.dueOn, second, following({ ...schedule, dueOn: second })];
}

/** When to try again after this many failures, or null when it is time to pause. */
export function retryDate(failures: number, today: string): string | null {
  const [last, next] = [RETRY_DAYS[failures - 1], RETRY_DAYS[failures]];
  return last === undefined || next === undefined ? null : addDays(today, next - last);
}

/** The three dates that follow a first order. */
export function datesAfterFirst(schedule: Schedule, today: string): string[] {
  return nextThreeDates({ ...schedule, dueOn: nextDate(schedule, today) }, today);
}
