import { listManagedLists } from '@afiya/contracts/backoffice/taxonomy';
import type { ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import type { PageMeta } from '@afiya/contracts/common/paging';
import type { LoaderArgs } from '@afiya/platform';
import { kindAt, placed, type PlacedSummary } from '../../entities/collection/collection-kinds';
import { loadList } from '../../shared/lists/load-list';

const PER_PAGE = 50;

/** The API lists them all at once. */
export function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<{ kind: ListKind; data: PlacedSummary[]; meta: PageMeta }> {
  const kind = kindAt(url);
  return loadList(url, async ({ page, q = '' }) => {
    const { data } = await host.api.call(listManagedLists, { params: { kind } }, { signal });
    const found = placed(data).filter(({ name, name_ar }) =>
      `${name} ${name_ar}`.toLowerCase().includes(q.toLowerCase()),
    );
    return {
      kind,
      data: found.slice((page - 1) * PER_PAGE, page * PER_PAGE),
      meta: {
        current_page: page,
        last_page: Math.max(1, Math.ceil(found.length / PER_PAGE)),
        per_page: PER_PAGE,
        total: found.length,
      },
    };
  });
}
