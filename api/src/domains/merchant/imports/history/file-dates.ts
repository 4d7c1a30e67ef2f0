import { MINUTE } from '../../../../core/dubai-time';
import { momentsOf, type Moment } from '../reading/dates';
import { inWesternDigits } from '../reading/numbers';
import { BadRecord, quote, unreadableFile } from '../reading/problems';

/** Learns from all of a file's dates whether the day or the month comes first, and then reads them. */
export interface FileDates {
  note(cell: string | undefined): void;
  /** Call it once every cell has been noted. It refuses the file if that is still in doubt. */
  settle(): void;
  read(cell: string, what: string): Moment;
  /** Undefined while that is in doubt. */
  first(): 'day' | 'month' | undefined;
}

const NUMBERS_ONLY = /^(\d\d?)[-/.](\d\d?)[-/.]\d{2,4}\b/;

export function createFileDates(): FileDates {
  const shown = new Set<'day' | 'month'>();
  let doubtful: string | undefined;
  return {
    note(cell) {
      const [, first = 0, second = 0] =
        NUMBERS_ONLY.exec(inWesternDigits(cell ?? ''))?.map(Number) ?? [];
      if (first === second) return;
      if (first > 12 && second <= 12) shown.add('day');
      else if (second > 12 && first <= 12) shown.add('month');
      else if (first <= 12) doubtful ??= cell;
    },
    settle() {
      if (doubtful !== undefined && shown.size !== 1)
        throw unreadableFile(
          `The date ${quote(doubtful)} could have the day or the month first. Import the file as it was exported, or write its dates like 2026-05-02`,
          'ambiguous_date',
        );
    },
    first: () => (shown.size === 1 ? [...shown][0] : undefined),
    read(cell, what) {
      const moments = momentsOf(cell);
      const moment = shown.has('day') ? moments.at(-1) : moments[0];
      if (!moment)
        throw new BadRecord(`${what} ${quote(cell)} is not a date: write it like 2026-05-02 10:15`);
      return moment;
    },
  };
}

/** To the minute, which is all that a spreadsheet keeps. */
export const toMinute = ({ instant }: Moment): string =>
  new Date(Math.floor(instant / MINUTE) * MINUTE).toISOString();
