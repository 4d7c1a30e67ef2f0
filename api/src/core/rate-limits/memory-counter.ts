import type { Clock } from '../clock';
import { networkOf } from './client-network';
import type { Allowance } from './rate-limit-rules';

const MOST_KEYS = 100_000;

/**
 * A limit in this process's memory, for calls too frequent and too slight to cost a write each. The
 * result counts one use by an address, and answers whether it was within the allowance.
 */
export function createMemoryCounter(
  clock: Clock,
  { times, minutes }: Allowance,
): (address: string, subject?: string) => boolean {
  const used = new Map<string, number>();
  let period = 0;

  return (address, subject = '') => {
    const now = Math.floor(clock.now().getTime() / (minutes * 60_000));
    if (now !== period || used.size >= MOST_KEYS) used.clear();
    period = now;
    const key = `${networkOf(address)} ${subject}`;
    const count = (used.get(key) ?? 0) + 1;
    used.set(key, count);
    return count <= times;
  };
}
