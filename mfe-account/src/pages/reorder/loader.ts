import { getReorderChoices } from '@afiya/contracts/account/reorder';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { loadPaged } from '../../shared/paging/load-paged';

export function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<EndpointAnswer<typeof getReorderChoices>> {
  return loadPaged(url, (page) =>
    host.api.call(getReorderChoices, { query: { page } }, { signal }),
  );
}
