import { STOCK_SOURCE_NAMES } from '@afiya/contracts/backoffice/stock-causes';
import { listStockMovements } from '@afiya/contracts/backoffice/stock-history';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { choiceIn, idIn, loadList } from '../../shared/lists/load-list';

export function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<EndpointAnswer<typeof listStockMovements>> {
  const filter = {
    product_id: idIn(url, 'product'),
    variant_id: idIn(url, 'variant'),
    batch_id: idIn(url, 'batch'),
    source: choiceIn(url, 'view', STOCK_SOURCE_NAMES),
    per_page: 50,
  };
  return loadList(url, (query) =>
    host.api.call(listStockMovements, { query: { ...query, ...filter } }, { signal }),
  );
}
