import { listMailingContacts } from '@afiya/contracts/backoffice/mailing-list';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import { getSettings } from '@afiya/contracts/shell/endpoints';
import type { LoaderArgs } from '@afiya/platform';
import { choiceIn, loadList } from '../../shared/lists/load-list';

export async function loader({
  host: { api },
  url,
  signal,
}: LoaderArgs): Promise<
  EndpointAnswer<typeof listMailingContacts> & { view?: string; settings: Record<string, string> }
> {
  const view = choiceIn(url, 'view', ['subscribed', 'unsubscribed']);
  const [list, settings] = await Promise.all([
    loadList(url, (query) =>
      api.call(listMailingContacts, { query: { ...query, view } }, { signal }),
    ),
    api.call(getSettings, {}, { signal }),
  ]);
  return {
    ...list,
    view,
    settings: Object.fromEntries(settings.data.map(({ key, value }) => [key, String(value)])),
  };
}
