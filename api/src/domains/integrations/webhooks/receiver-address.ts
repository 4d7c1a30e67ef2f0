import { lookup } from 'node:dns/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { hostOf } from '../../../core/network/outgoing-request';
import { isPublicAddress } from '../../../core/network/public-address';

const LOOKUP_DEADLINE_MS = 2000;

/** A name that cannot be looked up now passes, since each delivery checks the address again. */
export async function isKnownToBePrivate(url: string): Promise<boolean> {
  const found = await Promise.race([
    lookup(hostOf(new URL(url)), { all: true }).catch(() => []),
    pause(LOOKUP_DEADLINE_MS, [], { ref: false }),
  ]);
  return found.some(({ address }) => !isPublicAddress(address));
}
