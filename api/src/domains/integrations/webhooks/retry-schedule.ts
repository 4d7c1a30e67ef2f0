import { DAY, HOUR, MINUTE } from '../../../core/dubai-time';

const DELAYS = [
  5000,
  30_000,
  2 * MINUTE,
  10 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  6 * HOUR,
  15 * HOUR,
  DAY,
  DAY,
];

/** How long to wait after that many failures in a row. Undefined when it is time to give up. */
export function retryDelay(failures: number): number | undefined {
  return DELAYS[failures - 1];
}
