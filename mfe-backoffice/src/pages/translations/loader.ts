import { TRANSLATED_KINDS } from '@afiya/contracts/backoffice/limits';
import { listUntranslated } from '@afiya/contracts/backoffice/translations';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { choiceIn, loadList } from '../../shared/lists/load-list';

export function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<EndpointAnswer<typeof listUntranslated>> {
  const kind = choiceIn(url, 'view', TRANSLATED_KINDS);
  return loadList(url, ({ page }) =>
    host.api.call(listUntranslated, { query: { page, kind } }, { signal }),
  );
}
