import { listOrderReferences } from '@afiya/contracts/backoffice/bulk-orders';
import { listAllOrders, ORDER_QUEUES } from '@afiya/contracts/backoffice/orders';
import { ORDER_STATUSES } from '@afiya/contracts/cart-checkout/vocabulary';
import type { EndpointAnswer, EndpointInput } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { redirect } from 'react-router';
import { isReference } from '../../entities/order/reference-list';
import { orderPath } from '../../shared/layout/admin-sections';
import { choiceIn, loadList } from '../../shared/lists/load-list';

export async function loader({ host, url, signal }: LoaderArgs): Promise<
  EndpointAnswer<typeof listAllOrders> & {
    filter: EndpointInput<typeof listOrderReferences>['query'];
  }
> {
  const view = {
    queue: choiceIn(url, 'view', ORDER_QUEUES),
    status: choiceIn(url, 'view', ORDER_STATUSES),
    delivery_method: choiceIn(url, 'view', ['express', 'pickup'] as const),
  };
  return loadList(url, async ({ page, q }) => {
    // A scanned slip opens its order, whichever list is in view.
    const isScan = isReference(q ?? '');
    const filter = isScan ? { q } : { ...view, q };
    const list = await host.api.call(listAllOrders, { query: { ...filter, page } }, { signal });
    const [only] = list.data;
    if (isScan && only && list.meta.total === 1) throw redirect(orderPath(only.reference_number));
    return { ...list, filter };
  });
}
