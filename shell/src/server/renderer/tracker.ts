import { AsyncLocalStorage, createHook } from 'node:async_hooks';
import type { Activity, Running } from './activity';

/** Records whose code is running, so that a loop is blamed on the right module and request. */
export interface Tracker {
  /** For code that runs now. Returns a function that goes back to the code that ran before. */
  enter(running: Running): () => void;
  /** Also follows the work through every `await` and timer. */
  follow<T>(running: Running, work: () => T): T;
  /** For the shell's own work, such as a connection that will outlive the request. */
  leave<T>(work: () => T): T;
}

export function createTracker(activity: Activity): Tracker {
  const context = new AsyncLocalStorage<string>();
  // A list enters the same few fills dozens of times.
  const labels = new WeakMap<Running, string>();
  let current = '';

  function labelOf(running: Running): string {
    const label = labels.get(running) ?? JSON.stringify(running);
    labels.set(running, label);
    return label;
  }

  function record(label: string | undefined): void {
    activity.isCurrent = Boolean(label);
    if (label && label !== current) activity.label = current = label;
  }
  createHook({ before: () => record(context.getStore()) }).enable();

  return {
    enter(running) {
      const outer = current;
      record(labelOf(running));
      return () => record(outer);
    },
    follow(running, work) {
      const label = labelOf(running);
      record(label);
      return context.run(label, work);
    },
    leave: (work) => context.run('', work),
  };
}
