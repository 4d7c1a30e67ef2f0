import { listReviews } from '@afiya/contracts/backoffice/reviews';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { choiceIn, loadList } from '../../shared/lists/load-list';

export function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<EndpointAnswer<typeof listReviews>> {
  const view = choiceIn(url, 'view', ['shown', 'hidden']);
  return loadList(url, (query) =>
    host.api.call(listReviews, { query: { ...query, view } }, { signal }),
  );
}
