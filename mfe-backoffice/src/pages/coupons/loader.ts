import { listCoupons, type ManagedCoupon } from '@afiya/contracts/backoffice/coupons';
import type { PageMeta } from '@afiya/contracts/common/paging';
import type { LoaderArgs } from '@afiya/platform';
import { loadListOptions, type ListOptions } from '../../entities/collection/load-list-options';
import { loadList } from '../../shared/lists/load-list';

const PER_PAGE = 24;

type Codes = { data: ManagedCoupon[]; meta: PageMeta };

export async function loader(args: LoaderArgs): Promise<Codes & { options: ListOptions }> {
  const [codes, options] = await Promise.all([
    loadCodes(args),
    loadListOptions(args.host.api, args.signal),
  ]);
  return { ...codes, options };
}

/** The API lists every code at once, oldest first. */
function loadCodes({ host, url, signal }: LoaderArgs): Promise<Codes> {
  return loadList(url, async ({ page, q = '' }) => {
    const { data } = await host.api.call(listCoupons, {}, { signal });
    const wanted = q.toUpperCase();
    // A single-use code finds its batch.
    const found = data
      .filter(
        ({ code, batch_size }) =>
          code.includes(wanted) || (batch_size && wanted.startsWith(`${code}-`)),
      )
      .reverse();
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
