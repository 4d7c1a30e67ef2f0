export const DAY_MS = 24 * 3_600_000;
const DUBAI_OFFSET_MS = 4 * 3_600_000;

/** `2027-11-11T00:00` in Dubai, as a date and time field holds it. */
export const asTyped = (instant: string | number): string =>
  new Date(new Date(instant).getTime() + DUBAI_OFFSET_MS).toISOString().slice(0, 16);

export const asInstant = (typed: string): string => `${typed.slice(0, 16)}:00+04:00`;

export const nextMidnight = (now: string): string =>
  `${asTyped(Date.parse(now) + DAY_MS).slice(0, 10)}T00:00`;

/** A month is written `2027-11`. */
export const monthOf = (instant: string): string => asTyped(instant).slice(0, 7);
export const isMonth = (text: string): boolean => /^2[0-8]\d\d-(0[1-9]|1[0-2])$/.test(text);
export const startOfMonth = (month: string): string => asInstant(`${month}-01T00:00`);

export function monthAfter(month: string, count: number): string {
  const [year = 0, number = 1] = month.split('-').map(Number);
  return new Date(Date.UTC(year, number - 1 + count)).toISOString().slice(0, 7);
}
