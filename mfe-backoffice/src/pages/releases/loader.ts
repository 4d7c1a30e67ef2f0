import { listReleases, type RemoteState } from '@afiya/contracts/releases/endpoints';
import type { LoaderArgs } from '@afiya/platform';

export async function loader({ host, signal }: LoaderArgs): Promise<RemoteState[]> {
  return (await host.api.call(listReleases, {}, { signal })).data;
}
