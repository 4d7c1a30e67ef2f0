import { listCustomers } from '@afiya/contracts/backoffice/customers';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { loadList } from '../../shared/lists/load-list';

export function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<EndpointAnswer<typeof listCustomers>> {
  return loadList(url, (query) => host.api.call(listCustomers, { query }, { signal }));
}
