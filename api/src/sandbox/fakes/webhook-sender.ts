import { setTimeout as sleep } from 'node:timers/promises';
import type { Faults } from '@afiya/contracts/backoffice/sandbox';
import type { OutgoingWebhook } from './fake-provider';

/** Carries the fakes' webhooks to the shop, as badly as it is told to. */
export interface WebhookSender {
  notify(webhook: OutgoingWebhook): void;
  /** Sends what was held back, newest first. */
  release(): Promise<void>;
  /** Resolves when no webhook is on its way. */
  idle(): Promise<void>;
  stop(): void;
}

export function createWebhookSender(shopOrigin: () => string, faults: () => Faults): WebhookSender {
  const held: OutgoingWebhook[] = [];
  const onTheirWay = new Set<Promise<unknown>>();
  const stopping = new AbortController();

  async function post({ path, headers, body }: OutgoingWebhook): Promise<void> {
    const request = {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body,
    };
    await fetch(shopOrigin() + path, request).then((answer) => answer.arrayBuffer());
  }

  function send(webhook: OutgoingWebhook): Promise<unknown> {
    const { webhook_delay_ms: delay = 0, webhook_repeats: repeats = 0 } = faults();
    const trip: Promise<unknown> = sleep(delay, null, { signal: stopping.signal })
      .then(() => Promise.all(Array.from({ length: repeats + 1 }, () => post(webhook))))
      // A lost webhook is something that the shop has to survive.
      .catch(() => {})
      .finally(() => onTheirWay.delete(trip));
    onTheirWay.add(trip);
    return trip;
  }

  return {
    notify(webhook) {
      const { webhooks } = faults();
      if (webhooks === 'reorder') held.push(webhook);
      else if (webhooks !== 'drop') void send(webhook);
    },
    async release() {
      for (const webhook of held.splice(0).reverse()) await send(webhook);
    },
    async idle() {
      while (onTheirWay.size > 0) await Promise.all(onTheirWay);
    },
    stop: () => stopping.abort(),
  };
}
