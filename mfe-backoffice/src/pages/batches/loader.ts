import { BATCH_VIEWS } from '@afiya/contracts/backoffice/batch-fields';
import { listBatches } from '@afiya/contracts/backoffice/batches';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { choiceIn, idIn, loadList } from '../../shared/lists/load-list';

export function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<EndpointAnswer<typeof listBatches>> {
  const filter = {
    product_id: idIn(url, 'product'),
    view: choiceIn(url, 'view', BATCH_VIEWS),
    per_page: 50,
  };
  return loadList(url, (query) =>
    host.api.call(listBatches, { query: { ...query, ...filter } }, { signal }),
  );
}
