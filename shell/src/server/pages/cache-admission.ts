import { LRUCache } from 'lru-cache';

const MAX_NEW_A_SECOND = 10;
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
  let second = 0;
  let admitted = 0;

  return (address) => {
    if (seen.get(address)) return true;
    seen.set(address, true);
    const now = Math.floor(performance.now() / 1000);
    admitted = now === second ? admitted + 1 : 1;
    second = now;
    return admitted <= MAX_NEW_A_SECOND;
  };
}
