import {
  exportReport,
  getBreakdown,
  getOverviewReport,
  getStockReport,
  getSubscriptionReport,
  type ReportPeriods,
} from '@afiya/contracts/backoffice/reports';
import type { Core } from '../../../core/core';
import { pageMeta, type Paging } from '../../../core/database/list-queries';
import { dubaiDay } from '../../../core/dubai-time';
import { Refusal } from '../../../core/http/refusal';
import type { Accounts } from '../../customers';
import { hasPastOrders, postDocuments, readOrderSources } from '../../ordering';
import { readBreakdown } from './breakdown-report';
import { readOverview } from './overview-report';
import { reportCsv } from './report-csv';
import { periodBefore, periodOf, type Period } from './report-period';
import { readStockReport } from './stock-report';
import { readSubscriptionReport } from './subscription-report';

const CATCH_UP_MS = 3000;

function paged<Report extends { data: unknown[] }>(report: Report, paging: Paging) {
  const meta = pageMeta(report.data.length, paging);
  const start = (meta.current_page - 1) * meta.per_page;
  return {
    ...report,
    data: report.data.slice(start, start + meta.per_page) as Report['data'],
    meta,
  };
}

export function serveReports(
  { routes, db, clock, jobs }: Core,
  { accounts }: { accounts: Accounts },
): void {
  jobs.sweep(
    'post-sales',
    async (stopping) => void (await postDocuments(db, stopping)),
    '*/2 * * * *',
  );
  accounts.addDataHolder({
    name: 'order_sources',
    export: (tx, { id }) => readOrderSources(tx, id),
  });

  /** No report is given from a ledger that is behind, since it would disagree with Sales and VAT. */
  async function prepare(asked: Partial<Period> & { imported?: boolean }): Promise<ReportPeriods> {
    const now = clock.now();
    const period = periodOf(asked, now);
    const waiting = await postDocuments(db, AbortSignal.timeout(CATCH_UP_MS));
    if (waiting > 0)
      throw new Refusal(
        409,
        'reports_not_ready',
        `Reports are still reading past invoices, with ${waiting} to go. Try again in a few minutes`,
      );
    return {
      today: dubaiDay(now),
      period,
      previous_period: periodBefore(period),
      has_imported: await hasPastOrders(db),
      includes_imported: asked.imported,
    };
  }

  routes.serve(getOverviewReport, async ({ query }) => readOverview(db, await prepare(query)));

  routes.serve(getBreakdown, async ({ params, query }) =>
    paged(await readBreakdown(db, params.report, await prepare(query)), query),
  );

  routes.serve(getSubscriptionReport, async ({ query }) =>
    readSubscriptionReport(db, await prepare(query)),
  );

  routes.serve(getStockReport, async ({ query }) =>
    paged(await readStockReport(db, await prepare(query)), query),
  );

  routes.serveRaw(exportReport, async ({ params: { report }, query, reply }) => {
    const periods = await prepare(query);
    const name = `${report}-${periods.period.from}-to-${periods.period.to}.csv`;
    const csv = await reportCsv(db, report, periods);
    reply.header('content-disposition', `attachment; filename="${name}"`);
    return csv;
  });
}
