import { getImportRun, type ImportRun } from '@afiya/contracts/backoffice/imports';
import type { LoaderArgs } from '@afiya/platform';
import { redirectIfMissing } from '../../shared/redirect-if-missing';

/** The run is in the URL, so a reload or another device picks it up where it is. */
export async function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<{ run: ImportRun | null }> {
  const id = url.searchParams.get('run');
  if (!id) return { run: null };
  const { data } = await host.api
    .call(getImportRun, { params: { id } }, { signal })
    .catch(
      redirectIfMissing(url.pathname, host, 'That import is no longer kept. Choose the file again'),
    );
  return { run: data };
}
