import { formatAed } from '@afiya/shared-ui';
import { formatCount, shortDate, shortDay } from '../../shared/formatting';

type Format = (value: number) => string;

export const unbroken = (words: string): string => words.replaceAll(' ', '\u00a0');

/** A percentage of nothing, or of a loss, would mislead, so those have none. */
export function compared(now: number, before: number, format: Format): string {
  if (now === before) return 'The same as before';
  const percent = before > 0 ? Math.round((Math.abs(now - before) / before) * 100) : 0;
  const change = percent > 0 ? ` ${formatCount(percent)}%` : '';
  return `${now > before ? 'Up' : 'Down'}${change} from ${unbroken(format(before))}`;
}

type Figure = Record<'label' | 'value' | 'note', string>;

const figure =
  (format: Format) =>
  (label: string, now: number, before: number): Figure => ({
    label,
    value: format(now),
    note: compared(now, before, format),
  });

export const amountFigure = figure(formatAed);
export const countFigure = figure(formatCount);

/** A period without orders has no average, which is not the same as one of nothing. */
export function averageFigure(now: number | undefined, before: number | undefined): Figure {
  const label = 'Average order';
  if (now !== undefined && before !== undefined) return amountFigure(label, now, before);
  return {
    label,
    value: now === undefined ? 'None' : formatAed(now),
    note: before === undefined ? 'None before' : `Before, ${unbroken(formatAed(before))}`,
  };
}

export function periodInWords({ from, to }: { from: string; to: string }): string {
  if (from === to) return shortDate(from);
  return `${from.slice(0, 4) === to.slice(0, 4) ? shortDay(from) : shortDate(from)} to ${shortDate(to)}`;
}

/** Days are put together until the bars are wide enough to tell apart on a phone. */
export function daysInBar(days: number): number {
  if (days <= 62) return 1;
  return days <= 371 ? 7 : 28;
}
