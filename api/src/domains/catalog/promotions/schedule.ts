import type { PromotionRow } from './promotion-tables';

export interface ScheduledPromotion extends PromotionRow {
  /** Fixed prices, by variant. */
  prices: ReadonlyMap<number, number>;
}

type Period = Pick<PromotionRow, 'startsAt' | 'endsAt'>;

export function stateAt(
  { startsAt, endsAt }: Period,
  time: Date,
): 'scheduled' | 'running' | 'ended' {
  if (time < startsAt) return 'scheduled';
  return endsAt && endsAt <= time ? 'ended' : 'running';
}

/** Every promotion, as a process holds them. */
export interface Schedule {
  all: readonly ScheduledPromotion[];
  /** Counts the starts and ends up to a time. Prices are the same for as long as the count is. */
  phaseAt(time: Date): number;
}

export function createSchedule(all: readonly ScheduledPromotion[]): Schedule {
  const boundaries = Float64Array.from(
    all.flatMap(({ startsAt, endsAt }) => [startsAt.getTime(), endsAt?.getTime() ?? Infinity]),
  ).sort();
  return {
    all,
    phaseAt(time) {
      let [low, high] = [0, boundaries.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if ((boundaries[middle] ?? 0) <= time.getTime()) low = middle + 1;
        else high = middle;
      }
      return low;
    },
  };
}
