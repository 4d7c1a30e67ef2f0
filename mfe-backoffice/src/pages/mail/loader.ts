import { listUnsentMail } from '@afiya/contracts/backoffice/mail';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { loadList } from '../../shared/lists/load-list';

export function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<EndpointAnswer<typeof listUnsentMail>> {
  return loadList(url, ({ page }) =>
    host.api.call(listUnsentMail, { query: { page } }, { signal }),
  );
}
