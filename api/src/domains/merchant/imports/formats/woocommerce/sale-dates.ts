import { DAY } from '../../../../../core/dubai-time';
import { momentsOf } from '../../reading/dates';
import { BadRecord, quote } from '../../reading/problems';

/** An end without a time of day lasts all that day. */
function hasPassed(cell: string, isEnd: boolean, now: Date): boolean {
  const [answer, ...others] = momentsOf(cell).map(
    ({ instant, isWholeDay }) => instant + (isEnd && isWholeDay ? DAY : 0) <= now.getTime(),
  );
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
