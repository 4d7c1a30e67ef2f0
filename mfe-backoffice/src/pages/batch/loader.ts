import { getBatch, type ManagedBatch } from '@afiya/contracts/backoffice/batches';
import { BATCH_ORDER_VIEWS, listBatchOrders } from '@afiya/contracts/backoffice/recalls';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { BATCHES } from '../../shared/layout/admin-sections';
import { choiceIn, loadList } from '../../shared/lists/load-list';
import { redirectIfMissing } from '../../shared/redirect-if-missing';

export async function loader({
  host,
  params: { id = '' },
  url,
  signal,
}: LoaderArgs): Promise<{ batch: ManagedBatch; orders: EndpointAnswer<typeof listBatchOrders> }> {
  const view = choiceIn(url, 'view', BATCH_ORDER_VIEWS);
  const [{ data: batch }, orders] = await Promise.all([
    host.api.call(getBatch, { params: { id } }, { signal }),
    loadList(url, ({ page }) =>
      host.api.call(
        listBatchOrders,
        { params: { id }, query: { page, view, per_page: 50 } },
        { signal },
      ),
    ),
  ]).catch(redirectIfMissing(BATCHES, host, 'There is no such batch'));
  return { batch, orders };
}
