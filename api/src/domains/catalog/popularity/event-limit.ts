import type { TrackedEvent } from '@afiya/contracts/catalog/endpoints';
import type { Clock } from '../../../core/clock';
import { createMemoryCounter } from '../../../core/rate-limits/memory-counter';

/**
 * Whether an event counts, so that one address cannot make a best seller. One that does not is still
 * answered as usual: a whole mobile network can share an address, and its shoppers have done no wrong.
 */
export function createEventLimit(
  clock: Clock,
): (address: string, productId: number, event: TrackedEvent) => boolean {
  const ofAddress = createMemoryCounter(clock, { times: 3000, minutes: 60 });
  const ofProduct = createMemoryCounter(clock, { times: 30, minutes: 60 });
  return (address, productId, event) =>
    ofAddress(address) && ofProduct(address, `${productId} ${event}`);
}
