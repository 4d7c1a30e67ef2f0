import { ApiError } from '@afiya/platform';
import type { Metrics } from '@afiya/serving/metrics';
import { msg } from '@afiya/shared-ui';
import type { FastifyReply } from 'fastify';
import { setImmediate as endOfTurn, setTimeout as pause } from 'node:timers/promises';
import { createGate, type GateLimits } from './gate';

const BROWSING_QUEUE = { maxWaiting: 1000, maxWaitMs: 1000 };

// Browsing gets few slots, so that the event loop's turns and the renderer's queue stay short for
// whatever does not wait behind it. Writes to the API, such as payments' webhooks, pass no gate.
const LIMITS = {
  /** Finding a page that is ready to send. */
  lookups: { slots: 16, leaseMs: 2000, maxRunning: 256, ...BROWSING_QUEUE },
  renders: { slots: 12, leaseMs: 500, maxRunning: 96, ...BROWSING_QUEUE },
  /** A browser's own calls for lists, products and suggestions. */
  reads: { slots: 16, leaseMs: 500, maxRunning: 128, ...BROWSING_QUEUE },
  /** Forms, and the pages of checkout, accounts and the back office. */
  priority: { slots: 32, leaseMs: 500, maxRunning: 256, maxWaiting: 500, maxWaitMs: 5000 },
} satisfies Record<string, GateLimits>;

/** With this many pages in hand, the renderer would keep a new one waiting for longer than the pause. */
const BACKLOG = 4;
const GATHER_MS = 10;

const BUSY = { code: 'busy', message: msg('The shop is very busy. Please try again in a moment.') };

export type GateName = keyof typeof LIMITS;

export interface Gates {
  /** Resolves when it is no longer worth waiting for more lookups to share one call to the API. */
  gatherLookups(): Promise<void>;
  /** Runs the work in its turn. Rejects with a 503 if it gets none, or its connection has closed. */
  through<T>(name: GateName, reply: FastifyReply, work: () => Promise<T>): Promise<T>;
}

export function createGates(metrics: Pick<Metrics, 'counter'>): Gates {
  const gates = new Map(Object.entries(LIMITS).map(([name, limits]) => [name, createGate(limits)]));
  const busyIn = (name: GateName): number => gates.get(name)?.busy ?? 0;
  const countShed = metrics.counter(
    'afiya_shed_requests_total',
    'Requests that were refused or dropped because the shell was busy',
    ['queue'],
  );
  // One error serves all: making a stack trace for each would cost when there is least to spare.
  const busy = new ApiError(503, BUSY);

  return {
    async gatherLookups() {
      if (busyIn('lookups') >= LIMITS.lookups.slots) return;
      await (busyIn('renders') >= BACKLOG ? pause(GATHER_MS) : endOfTurn());
    },
    async through(name, { request, elapsedTime }, work) {
      const leave = await gates.get(name)?.enter(() => !request.socket.destroyed, elapsedTime);
      if (leave) return work().finally(leave);
      countShed({ queue: name }, 1);
      throw busy;
    },
  };
}
