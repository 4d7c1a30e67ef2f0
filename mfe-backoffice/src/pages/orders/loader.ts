import { listAllOrders, ORDER_QUEUES } from '@afiya/contracts/backoffice/orders';
import { ORDER_STATUSES } from '@afiya/contracts/cart-checkout/vocabulary';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { choiceIn, loadList } from '../../shared/lists/load-list';

export function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<EndpointAnswer<typeof listAllOrders>> {
  const filter = {
    queue: choiceIn(url, 'view', ORDER_QUEUES),
    status: choiceIn(url, 'view', ORDER_STATUSES),
    delivery_method: choiceIn(url, 'view', ['express', 'pickup']),
  };
  return loadList(url, (query) =>
    host.api.call(listAllOrders, { query: { ...query, ...filter } }, { signal }),
  );
}
