import { PROMOTION_STATES } from '@afiya/contracts/backoffice/promotion-limits';
import { listPromotions } from '@afiya/contracts/backoffice/promotions';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import { MAX_PER_PAGE } from '@afiya/contracts/common/paging';
import type { LoaderArgs } from '@afiya/platform';
import {
  isMonth,
  monthAfter,
  monthOf,
  startOfMonth,
} from '../../features/promotions/dubai-calendar';
import { choiceIn, loadList } from '../../shared/lists/load-list';

type Found = EndpointAnswer<typeof listPromotions>;

export async function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<{ list: Found; month: string; inMonth: Found }> {
  const state = choiceIn(url, 'view', PROMOTION_STATES);
  const list = await loadList(url, (query) =>
    host.api.call(listPromotions, { query: { ...query, state } }, { signal }),
  );
  const asked = url.searchParams.get('month') ?? '';
  const month = isMonth(asked) ? asked : monthOf(list.now);
  const query = {
    from: startOfMonth(month),
    until: startOfMonth(monthAfter(month, 1)),
    per_page: MAX_PER_PAGE,
  };
  return { list, month, inMonth: await host.api.call(listPromotions, { query }, { signal }) };
}
