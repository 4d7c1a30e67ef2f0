import type { TrackedEvent, trackEvent } from '@afiya/contracts/catalog/endpoints';

// Sent without the API client, which would add its schemas to every first load for a response that
// nobody reads.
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
