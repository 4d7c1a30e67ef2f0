import { listMissingPages, type Miss } from '@afiya/contracts/backoffice/misses';
import { listRedirects, type ListedRedirect } from '@afiya/contracts/backoffice/redirects';
import type { PageMeta } from '@afiya/contracts/common/paging';
import type { LoaderArgs } from '@afiya/platform';
import { loadList } from '../../shared/lists/load-list';

export async function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<{ data: ListedRedirect[]; meta: PageMeta; misses: Miss[] }> {
  const [list, misses] = await Promise.all([
    loadList(url, (query) => host.api.call(listRedirects, { query }, { signal })),
    host.api.call(listMissingPages, {}, { signal }),
  ]);
  return { ...list, misses: misses.data };
}
