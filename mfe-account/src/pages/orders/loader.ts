import { listOrders, type OrderPage } from '@afiya/contracts/cart-checkout/order';
import type { LoaderArgs } from '@afiya/platform';
import { loadPaged } from '../../shared/paging/load-paged';

const PER_PAGE = 10;

export function loader({ host, url, signal }: LoaderArgs): Promise<OrderPage> {
  return loadPaged(url, (page) =>
    host.api.call(listOrders, { query: { page, per_page: PER_PAGE } }, { signal }),
  );
}
