import { listAddresses, type SavedAddress } from '@afiya/contracts/account/addresses';
import type { LoaderArgs } from '@afiya/platform';

export async function loader({ host, signal }: LoaderArgs): Promise<SavedAddress[]> {
  return (await host.api.call(listAddresses, {}, { signal })).data;
}
