import { listStaffActions } from '@afiya/contracts/backoffice/staff';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { loadList } from '../../shared/lists/load-list';

export function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<EndpointAnswer<typeof listStaffActions>> {
  return loadList(url, (query) =>
    host.api.call(listStaffActions, { query: { ...query, per_page: 50 } }, { signal }),
  );
}
