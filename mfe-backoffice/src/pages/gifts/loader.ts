import { listGifts, type ManagedGift } from '@afiya/contracts/backoffice/gifts';
import type { LoaderArgs } from '@afiya/platform';

export function loader({ host, signal }: LoaderArgs): Promise<{ data: ManagedGift[] }> {
  return host.api.call(listGifts, {}, { signal });
}
