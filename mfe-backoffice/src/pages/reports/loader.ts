import { REPORTS, type ReportName } from '@afiya/contracts/backoffice/report-names';
import {
  getBreakdown,
  getOverviewReport,
  getStockReport,
  getSubscriptionReport,
} from '@afiya/contracts/backoffice/reports';
import { isRefusal, type LoaderArgs } from '@afiya/platform';
import { choiceIn, loadList } from '../../shared/lists/load-list';

interface Loaded {
  name: ReportName;
  /** Null while the shop is still reading its past invoices, as `refusal` then says. */
  shown: Awaited<ReturnType<typeof loadReport>> | null;
  refusal: string | null;
}

async function loadReport(
  { host, url, signal }: LoaderArgs,
  name: ReportName,
  query: { from?: string; to?: string; imported?: string },
) {
  const { api } = host;
  if (name === 'overview')
    return { name, report: await api.call(getOverviewReport, { query }, { signal }) };
  if (name === 'subscriptions')
    return { name, report: await api.call(getSubscriptionReport, { query }, { signal }) };
  if (name === 'stock') {
    const report = await loadList(url, ({ page }) =>
      api.call(getStockReport, { query: { ...query, page } }, { signal }),
    );
    return { name, report };
  }
  const report = await loadList(url, ({ page }) =>
    api.call(getBreakdown, { params: { report: name }, query: { ...query, page } }, { signal }),
  );
  return { name, report };
}

export async function loader(args: LoaderArgs): Promise<Loaded> {
  const name = choiceIn(args.url, 'view', REPORTS) ?? 'overview';
  const imported = choiceIn(args.url, 'imported', ['1']);
  const [from, to] = ['from', 'to'].map((day) => args.url.searchParams.get(day) || undefined);
  try {
    return { name, shown: await loadReport(args, name, { from, to, imported }), refusal: null };
  } catch (error) {
    if (isRefusal(error, 'reports_not_ready')) return { name, shown: null, refusal: error.message };
    if (!isRefusal(error, 'invalid_input')) throw error;
    const refusal = Object.values(error.errors)[0]?.[0] ?? error.message;
    return { name, shown: await loadReport(args, name, {}), refusal };
  }
}
