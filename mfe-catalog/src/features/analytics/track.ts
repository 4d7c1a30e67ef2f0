import type { TrackedEvent, trackEvent } from '@afiya/contracts/catalog/endpoints';

// Not through the API client, whose schemas would join every first load for an answer nobody reads.
const PATH: (typeof trackEvent)['path'] = '/api/events/track';

/** Counts towards the "popular" sort. It names no shopper, and a failure is ignored. */
export function track(product_id: number, event: TrackedEvent): void {
  fetch(PATH, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ product_id, event }),
    keepalive: true,
  })
    // The browser holds a request open until its answer is read.
    .then((answer) => answer.text())
    .catch(() => undefined);
}
