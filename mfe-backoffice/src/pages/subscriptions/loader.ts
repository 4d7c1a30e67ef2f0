import {
  listAllSubscriptions,
  SUBSCRIPTION_VIEWS,
} from '@afiya/contracts/backoffice/subscriptions';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { choiceIn, loadList } from '../../shared/lists/load-list';

export function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<EndpointAnswer<typeof listAllSubscriptions>> {
  const status = choiceIn(url, 'view', SUBSCRIPTION_VIEWS);
  return loadList(url, (query) =>
    host.api.call(listAllSubscriptions, { query: { ...query, status } }, { signal }),
  );
}
