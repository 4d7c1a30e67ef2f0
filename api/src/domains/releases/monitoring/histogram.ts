import type { Vital } from '@afiya/contracts/releases/monitoring';

/** CLS is counted in thousandths, and the others in milliseconds. */
const UNITS: Record<Vital, number> = { lcp: 1, inp: 1, cls: 1000 };
const LAST_BUCKET = 60_000;

/** Rounds up to two digits, which keeps a histogram small and makes each threshold a bucket's edge. */
export function bucketOf(vital: Vital, value: number): number {
  const units = Math.min(Math.round(value * UNITS[vital]), LAST_BUCKET);
  const step = 10 ** Math.max(String(units).length - 2, 0);
  return Math.ceil(units / step) * step;
}

/** The buckets come lowest first. */
export function percentile75(
  vital: Vital,
  buckets: readonly { bucket: number; count: number }[],
): { p75: number; samples: number } | null {
  const samples = buckets.reduce((sum, { count }) => sum + count, 0);
  let seen = 0;
  const found = buckets.find(({ count }) => (seen += count) >= samples * 0.75);
  return found ? { p75: found.bucket / UNITS[vital], samples } : null;
}
