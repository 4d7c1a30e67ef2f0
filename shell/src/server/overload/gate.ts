export interface GateLimits {
  /** How many tasks run at once. */
  readonly slots: number;
  /** A task that has run this long is waiting for somebody else, and gives up its slot. */
  readonly leaseMs: number;
  /** How many may run at once, counting those too. */
  readonly maxRunning: number;
  readonly maxWaiting: number;
  /** Counted from a request's arrival. It is twice as long until someone is refused, to ride out a burst. */
  readonly maxWaitMs: number;
}

export interface Gate {
  /** How many tasks hold a slot. */
  readonly busy: number;
  /**
   * Waits for a turn, and resolves with the function that ends it. Resolves with nothing if the queue
   * is full, the wait is too long, or the work is no longer wanted when its turn comes.
   */
  enter(isWanted: () => boolean, waitedMs?: number): Promise<(() => void) | undefined>;
}

const OVERLOAD_LASTS_MS = 10_000;

export function createGate(limits: GateLimits): Gate {
  const waiting = new Set<() => void>();
  const leases = new Set<NodeJS.Timeout>();
  let running = 0;
  let lastRefusalAt = -Infinity;

  const hasRoom = (): boolean => leases.size < limits.slots && running < limits.maxRunning;

  function admitWaiting(): void {
    for (const admit of waiting) {
      if (!hasRoom()) return;
      admit();
    }
  }

  function begin(): () => void {
    function giveUpSlot(): void {
      leases.delete(lease);
      admitWaiting();
    }
    const lease = setTimeout(giveUpSlot, limits.leaseMs);
    leases.add(lease);
    running += 1;
    return () => {
      running -= 1;
      clearTimeout(lease);
      giveUpSlot();
    };
  }

  return {
    get busy() {
      return leases.size;
    },
    async enter(isWanted, waitedMs = 0) {
      if (hasRoom()) return isWanted() ? begin() : undefined;
      if (waiting.size >= limits.maxWaiting) return undefined;
      const isBurst = performance.now() - lastRefusalAt > OVERLOAD_LASTS_MS;
      const patience = limits.maxWaitMs * (isBurst ? 2 : 1) - waitedMs;
      return new Promise((resolve) => {
        function leaveQueue(isAdmitted = true): void {
          if (!isAdmitted) lastRefusalAt = performance.now();
          waiting.delete(leaveQueue);
          clearTimeout(timer);
          resolve(isAdmitted && isWanted() ? begin() : undefined);
        }
        const timer = setTimeout(leaveQueue, patience, false);
        waiting.add(leaveQueue);
      });
    },
  };
}
