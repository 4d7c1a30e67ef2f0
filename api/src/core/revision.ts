import { randomUUID } from 'node:crypto';
import type { Clock } from './clock';
import { MINUTE } from './dubai-time';

/** Names the state of all that is the same for every shopper, so that a shell knows what it may reuse. */
export interface Revision {
  current(): string;
  /** Call it once this process answers with the change. */
  advance(): void;
  /** For what changes with the clock alone: the revision changes whenever `state` does. */
  follow(state: (now: Date) => string): void;
}

export function createRevision(clock: Clock): Revision {
  const process = randomUUID().slice(0, 8);
  let changes = 0;
  const followed: ((now: Date) => string)[] = [];
  return {
    current() {
      const now = clock.now();
      // Delivery promises and the order by popularity move with time alone.
      const minute = Math.floor(now.getTime() / MINUTE);
      return [process, changes, ...followed.map((state) => state(now)), minute].join('.');
    },
    follow: (state) => void followed.push(state),
    advance: () => void (changes += 1),
  };
}
