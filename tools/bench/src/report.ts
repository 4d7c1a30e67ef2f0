/** Prints a figure beside its target, and says whether the target held. */
export function report(
  measure: string,
  figures: string,
  value: number,
  target: { atLeast: number } | { atMost: number },
): boolean {
  const holds = 'atLeast' in target ? value >= target.atLeast : value <= target.atMost;
  const wanted = 'atLeast' in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
  const shown = Number(value.toPrecision(3));
  console.log(`  ${measure}: ${figures}${shown} (${wanted})${holds ? '' : ' MISSED'}`);
  return holds;
}
