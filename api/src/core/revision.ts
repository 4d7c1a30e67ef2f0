import { randomUUID } from 'node:crypto';
import type { Clock } from './clock';
import { MINUTE } from './dubai-time';

/** Names the state of all that is the same for every shopper, so that a shell knows what it may reuse. */
export interface Revision {
  current(): string;
  /** Call it once this process answers with the change. */
  advance(): void;
}

export function createRevision(clock: Clock): Revision {
  const process = randomUUID().slice(0, 8);
  let changes = 0;
  return {
    // Delivery promises and the order by popularity move with time alone.
    current: () => `${process}.${changes}.${Math.floor(clock.now().getTime() / MINUTE)}`,
    advance: () => void (changes += 1),
  };
}
