/**
 * The first `count` of the numbers below `size` in an order, whose ties keep the lower number first.
 * A page needs only the start of a list, so most of it is never sorted.
 */
export function topK(
  size: number,
  count: number,
  compare: (a: number, b: number) => number,
): number[] {
  const kept: number[] = [];
  const trim = () => (kept.sort(compare).length = Math.min(kept.length, count));
  let last = -1;
  for (let next = 0; next < size; next += 1) {
    if (last >= 0 && compare(next, last) >= 0) continue;
    if (kept.push(next) < 2 * count) continue;
    trim();
    last = kept.at(-1) ?? -1;
  }
  trim();
  return kept;
}
