import { PRODUCT_VIEWS } from '@afiya/contracts/backoffice/limits';
import { listAllProducts } from '@afiya/contracts/backoffice/products';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { loadHasArabic } from '../../shared/arabic';
import { choiceIn, loadList } from '../../shared/lists/load-list';

export async function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<EndpointAnswer<typeof listAllProducts> & { hasArabic: boolean }> {
  const view = choiceIn(url, 'view', PRODUCT_VIEWS);
  const [list, hasArabic] = await Promise.all([
    loadList(url, (query) =>
      host.api.call(listAllProducts, { query: { ...query, view } }, { signal }),
    ),
    loadHasArabic({ host, signal }),
  ]);
  return { ...list, hasArabic };
}
