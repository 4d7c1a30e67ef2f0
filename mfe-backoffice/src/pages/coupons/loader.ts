import { listCoupons, type ManagedCoupon } from '@afiya/contracts/backoffice/coupons';
import type { PageMeta } from '@afiya/contracts/common/paging';
import type { LoaderArgs } from '@afiya/platform';
import { loadList } from '../../shared/lists/load-list';

const PER_PAGE = 24;

/** The API lists every code at once, oldest first. */
export function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<{ data: ManagedCoupon[]; meta: PageMeta }> {
  return loadList(url, async ({ page, q = '' }) => {
    const { data } = await host.api.call(listCoupons, {}, { signal });
    const found = data.filter(({ code }) => code.includes(q.toUpperCase())).reverse();
    return {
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
