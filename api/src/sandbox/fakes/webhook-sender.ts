import { setTimeout as sleep } from 'node:timers/promises';
import type { Faults } from '@afiya/contracts/backoffice/sandbox';
import type { Notice } from './fake-provider';

/** Carries the stand-ins' webhooks to the shop, as badly as it is told to. */
export interface Courier {
  notify(notice: Notice): void;
  /** Sends what was held back, newest first. */
  release(): Promise<void>;
  /** Resolves when no webhook is on its way. */
  idle(): Promise<void>;
  stop(): void;
}

export function createCourier(shopOrigin: () => string, faults: () => Faults): Courier {
  const held: Notice[] = [];
  const onTheirWay = new Set<Promise<unknown>>();
  const stopping = new AbortController();

  async function post({ path, headers, body }: Notice): Promise<void> {
    const request = {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body,
    };
    await fetch(shopOrigin() + path, request).then((answer) => answer.arrayBuffer());
  }

  function send(notice: Notice): Promise<unknown> {
    const { webhook_delay_ms: delay = 0, webhook_repeats: repeats = 0 } = faults();
    const trip: Promise<unknown> = sleep(delay, null, { signal: stopping.signal })
      .then(() => Promise.all(Array.from({ length: repeats + 1 }, () => post(notice))))
      // A lost webhook is something that the shop has to survive.
      .catch(() => {})
      .finally(() => onTheirWay.delete(trip));
    onTheirWay.add(trip);
    return trip;
  }

  return {
    notify(notice) {
      const { webhooks } = faults();
      if (webhooks === 'reorder') held.push(notice);
      else if (webhooks !== 'drop') void send(notice);
    },
    async release() {
      for (const notice of held.splice(0).reverse()) await send(notice);
    },
    async idle() {
      while (onTheirWay.size > 0) await Promise.all(onTheirWay);
    },
    stop: () => stopping.abort(),
  };
}
