import {
  getCustomer,
  listCustomerOrders,
  type CustomerDetail,
} from '@afiya/contracts/backoffice/customers';
import {
  listAllSubscriptions,
  type SubscriptionSummary,
} from '@afiya/contracts/backoffice/subscriptions';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import { MAX_PER_PAGE } from '@afiya/contracts/common/paging';
import type { LoaderArgs } from '@afiya/platform';
import { CUSTOMERS } from '../../shared/layout/admin-sections';
import { loadList } from '../../shared/lists/load-list';
import { redirectIfMissing } from '../../shared/redirect-if-missing';

const ORDERS_PER_PAGE = 10;

export async function loader({ host, url, params: { key = '' }, signal }: LoaderArgs): Promise<{
  customer: CustomerDetail;
  orders: EndpointAnswer<typeof listCustomerOrders>;
  subscriptions: SubscriptionSummary[];
}> {
  const params = { key };
  const [{ data: customer }, orders] = await Promise.all([
    host.api.call(getCustomer, { params }, { signal }),
    loadList(url, ({ page }) =>
      host.api.call(
        listCustomerOrders,
        { params, query: { page, per_page: ORDERS_PER_PAGE } },
        { signal },
      ),
    ),
  ]).catch(redirectIfMissing(CUSTOMERS, host, 'There is no such customer'));
  if (customer.customer_id === null) return { customer, orders, subscriptions: [] };

  const query = { customer_id: customer.customer_id, per_page: MAX_PER_PAGE };
  const { data: subscriptions } = await host.api.call(listAllSubscriptions, { query }, { signal });
  return { customer, orders, subscriptions };
}
