import { listReleases, type RemoteState } from '@afiya/contracts/releases/endpoints';
import type { LoaderArgs } from '@afiya/platform';
import { loadReports, type ReleaseReport } from '../../features/releases/load-reports';

export async function loader({
  host,
  signal,
}: LoaderArgs): Promise<{ remotes: RemoteState[]; reports: ReleaseReport[] | null }> {
  const { data: remotes } = await host.api.call(listReleases, {}, { signal });
  // Staff must be able to roll back without them.
  return { remotes, reports: await loadReports(host.api, remotes, signal).catch(() => null) };
}
