import { LRUCache } from 'lru-cache';

/** So many new pages are kept at once, and then one a second. */
const MAX_NEW_AT_ONCE = 30;
const MAX_SEEN_CHARACTERS = 1_000_000;

/**
 * Says whether a page is worth keeping. One that was asked for before is. Of new ones only so many
 * are, or a crawl of addresses that nobody asks for twice would push the popular pages out.
 */
export function createAdmission(): (address: string) => boolean {
  const seen = new LRUCache<string, true>({
    maxSize: MAX_SEEN_CHARACTERS,
    sizeCalculation: (_, address) => address.length + 100,
  });
  let room = MAX_NEW_AT_ONCE;
  let lastAt = performance.now();

  return (address) => {
    if (seen.get(address)) return true;
    seen.set(address, true);
    const now = performance.now();
    room = Math.min(MAX_NEW_AT_ONCE, room + (now - lastAt) / 1000);
    lastAt = now;
    if (room < 1) return false;
    room -= 1;
    return true;
  };
}
