import { DAY } from '../../../../../core/dubai-time';
import type { SaleDates } from '../../../../catalog';
import { momentsOf } from '../../reading/dates';
import { BadRecord, quote } from '../../reading/problems';

/** WooCommerce writes a last day as its 23:59:59. */
const LAST_SECOND = /23:59:59/;

/**
 * Every instant that a cell can mean. The last takes the day before the month, as the UAE does. An
 * end without a time lasts all that day.
 */
function readingsOf(cell: string | undefined, isEnd: boolean, now: Date): number[] {
  if (!cell) return [];
  const instants = momentsOf(cell).map(({ instant, isWholeDay }) => {
    if (!isEnd) return instant;
    return instant + (isWholeDay ? DAY : LAST_SECOND.test(cell) ? 1000 : 0);
  });
  if (new Set(instants.map((instant) => instant <= now.getTime())).size !== 1)
    throw new BadRecord(
      `The sale date ${quote(cell)} is not a clear date: write it like 2027-03-31`,
    );
  return [...new Set(instants)];
}

export interface ReadSaleDates {
  /** Null for a sale that is over, or that has begun and has no end. */
  dates: SaleDates | null;
  isOver: boolean;
  /** A date that is still to come could have its day and month either way round. */
  isGuessed: boolean;
}

export function readSaleDates(
  startCell: string | undefined,
  endCell: string | undefined,
  now: Date,
): ReadSaleDates {
  const isAhead = (instant: number | null) => instant !== null && instant > now.getTime();
  const ends = readingsOf(endCell, true, now);
  const until = ends.at(-1) ?? null;
  if (until !== null && !isAhead(until)) return { dates: null, isOver: true, isGuessed: false };
  const starts = readingsOf(startCell, false, now);
  const from = starts.at(-1) ?? null;
  if (from !== null && until !== null && until <= from)
    throw new BadRecord(`The sale ends on ${quote(endCell ?? '')}, before it starts`);
  return {
    dates: isAhead(from) || isAhead(until) ? { from, until } : null,
    isOver: false,
    isGuessed: ends.length > 1 || (starts.length > 1 && isAhead(from)),
  };
}
