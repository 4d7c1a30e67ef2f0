import { formatDubaiDate, formatDubaiTime } from '@afiya/shared-ui';

/** "50,000" */
export const formatCount = (count: number): string => `${count}`.replace(/\B(?=(\d{3})+$)/g, ',');

export const pluralOf = (noun: string): string =>
  `${noun.replace(/([^aeiou])y$/, '$1ie').replace(/ch$/, 'che')}s`;

/** "1 order", "2 orders" */
export function pluralise(count: number, noun: string): string {
  return `${formatCount(count)} ${count === 1 ? noun : pluralOf(noun)}`;
}

/** "25 Dec 2026" */
export const shortDate = (moment: string): string =>
  formatDubaiDate(moment).replace(/([A-Z][a-z]{2})[a-z]*/, '$1');

/** "25 Dec" */
export const shortDay = (moment: string): string => shortDate(moment).slice(0, -5);

/** "25 Dec 2026, 2:05 PM" */
export const shortMoment = (moment: string): string =>
  `${shortDate(moment)}, ${formatDubaiTime(moment)}`;
