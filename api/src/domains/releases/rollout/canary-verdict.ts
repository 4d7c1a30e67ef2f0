import type { Counts } from '../release-tables';

const FEWEST_ERRORS = 5;
/** 99% confidence. */
const Z = 2.576;

const rateOf = ({ views, serverErrors }: Counts): number => (views > 0 ? serverErrors / views : 0);

/** The lower end of Wilson's interval: the true error rate is very likely at least this. */
function lowestLikelyRate(tally: Counts): number {
  const rate = Math.min(rateOf(tally), 1);
  const widening = Z ** 2 / tally.views;
  const spread = Z * Math.sqrt((rate * (1 - rate) + widening / 4) / tally.views);
  return (rate + widening / 2 - spread) / (1 + widening);
}

/** Clearly worse: very likely at least twice the live release's error rate, and a point above it. */
export function isClearlyWorse(canary: Counts, live: Counts): boolean {
  if (canary.serverErrors < FEWEST_ERRORS) return false;
  const liveRate = rateOf(live);
  return lowestLikelyRate(canary) > Math.max(2 * liveRate, liveRate + 0.01);
}
