import { getLastCheck, type LastCheck } from '@afiya/contracts/backoffice/moving';
import type { LoaderArgs } from '@afiya/platform';

export async function loader({ host, signal }: LoaderArgs): Promise<LastCheck> {
  return (await host.api.call(getLastCheck, {}, { signal })).data;
}
