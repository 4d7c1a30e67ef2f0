import { listContactRequests } from '@afiya/contracts/account/contact';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { choiceIn, loadList } from '../../shared/lists/load-list';

export function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<EndpointAnswer<typeof listContactRequests>> {
  const view = choiceIn(url, 'view', ['handled']) ?? 'open';
  return loadList(url, ({ page }) =>
    host.api.call(listContactRequests, { query: { page, view } }, { signal }),
  );
}
