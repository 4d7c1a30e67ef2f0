import { setTimeout as pause } from 'node:timers/promises';

export const ENGINES = ['embedded', 'postgresql'] as const;
export type Engine = (typeof ENGINES)[number];

export interface DrillOptions {
  /** Each drill has its own unit, and its full size as the default. */
  size?: number;
  seed: string;
  engine: Engine;
}

/** Prints the number of violations and the first few. Returns whether there were none. */
export function expectNone(what: string, found: readonly string[]): boolean {
  console.log(`  ${what}: ${found.length}${found.length > 0 ? ' BROKEN' : ''}`);
  for (const example of found.slice(0, 25)) console.log(`    ${example}`);
  return found.length === 0;
}

export function tally(names: readonly (string | number)[]): string {
  const counts = new Map<string | number, number>();
  for (const name of names.toSorted()) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => `${name} × ${count}`).join(', ') || 'none';
}

/** Whether it came true in time. */
export async function waitUntil(
  seconds: number,
  isTrue: () => boolean | Promise<boolean>,
  everyMs = 50,
): Promise<boolean> {
  const deadline = performance.now() + seconds * 1000;
  while (!(await isTrue())) {
    if (performance.now() > deadline) return false;
    await pause(everyMs);
  }
  return true;
}

/** Runs the work for each number below `count`, `atOnce` at a time. */
export async function runConcurrently(
  count: number,
  atOnce: number,
  work: (number: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  async function worker(): Promise<void> {
    while (next < count) await work(next++);
  }
  await Promise.all(Array.from({ length: atOnce }, worker));
}
