import { PRODUCT_VIEWS } from '@afiya/contracts/backoffice/limits';
import { listAllProducts } from '@afiya/contracts/backoffice/products';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { choiceIn, loadList } from '../../shared/lists/load-list';

export function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<EndpointAnswer<typeof listAllProducts>> {
  const view = choiceIn(url, 'view', PRODUCT_VIEWS);
  return loadList(url, (query) =>
    host.api.call(listAllProducts, { query: { ...query, view } }, { signal }),
  );
}
