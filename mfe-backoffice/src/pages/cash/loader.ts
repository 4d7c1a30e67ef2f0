import {
  listCashBlocks,
  listCashOwed,
  listRemittances,
  type CashOwed,
} from '@afiya/contracts/backoffice/cash';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import { getSettings } from '@afiya/contracts/shell/endpoints';
import type { LoaderArgs } from '@afiya/platform';
import type { CashTerms } from '../../features/cash/cash-rules';
import { loadList } from '../../shared/lists/load-list';

interface CashData {
  owed: CashOwed[];
  remittances: EndpointAnswer<typeof listRemittances>;
  blocks: EndpointAnswer<typeof listCashBlocks>;
  terms: CashTerms;
}

export async function loader({ host: { api }, url, signal }: LoaderArgs): Promise<CashData> {
  const q = url.searchParams.get('q')?.slice(0, 100) || undefined;
  const [owed, remittances, blocks, settings] = await Promise.all([
    api.call(listCashOwed, {}, { signal }),
    loadList(url, ({ page }) =>
      api.call(listRemittances, { query: { page, per_page: 10 } }, { signal }),
    ),
    api.call(listCashBlocks, { query: { q, per_page: 10 } }, { signal }),
    api.call(getSettings, {}, { signal }),
  ]);
  const valueOf = (name: keyof CashTerms) => settings.data.find(({ key }) => key === name)?.value;
  const terms = {
    cod_fee: Number(valueOf('cod_fee')),
    cod_max_total: Number(valueOf('cod_max_total')),
    cod_excluded_emirates: `${valueOf('cod_excluded_emirates')}`,
  };
  return { owed: owed.data, remittances, blocks, terms };
}
