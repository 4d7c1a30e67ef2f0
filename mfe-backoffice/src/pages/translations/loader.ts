import { TRANSLATED_KINDS } from '@afiya/contracts/backoffice/limits';
import { listUntranslated } from '@afiya/contracts/backoffice/translations';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { loadHasArabic } from '../../shared/arabic';
import { choiceIn, loadList } from '../../shared/lists/load-list';

export async function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<EndpointAnswer<typeof listUntranslated> & { hasArabic: boolean }> {
  const kind = choiceIn(url, 'view', TRANSLATED_KINDS);
  const [list, hasArabic] = await Promise.all([
    loadList(url, ({ page }) =>
      host.api.call(listUntranslated, { query: { page, kind } }, { signal }),
    ),
    loadHasArabic({ host, signal }),
  ]);
  return { ...list, hasArabic };
}
