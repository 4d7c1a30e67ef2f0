import { STOCK_SOURCE_NAMES } from '@afiya/contracts/backoffice/stock-causes';
import { listStockMovements } from '@afiya/contracts/backoffice/stock-history';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { choiceIn, loadList } from '../../shared/lists/load-list';

export function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<EndpointAnswer<typeof listStockMovements>> {
  const idIn = (name: string) => /^[1-9]\d{0,8}$/.exec(url.searchParams.get(name) ?? '')?.[0];
  const filter = {
    product_id: idIn('product'),
    variant_id: idIn('variant'),
    source: choiceIn(url, 'view', STOCK_SOURCE_NAMES),
    per_page: 50,
  };
  return loadList(url, (query) =>
    host.api.call(listStockMovements, { query: { ...query, ...filter } }, { signal }),
  );
}
