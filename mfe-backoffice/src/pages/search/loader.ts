import { listEmptySearches, type Miss } from '@afiya/contracts/backoffice/misses';
import { listSynonyms, type SynonymGroup } from '@afiya/contracts/backoffice/synonyms';
import type { LoaderArgs } from '@afiya/platform';

export async function loader({
  host,
  signal,
}: LoaderArgs): Promise<{ groups: SynonymGroup[]; misses: Miss[] }> {
  const [groups, misses] = await Promise.all([
    host.api.call(listSynonyms, {}, { signal }),
    host.api.call(listEmptySearches, {}, { signal }),
  ]);
  return { groups: groups.data, misses: misses.data };
}
