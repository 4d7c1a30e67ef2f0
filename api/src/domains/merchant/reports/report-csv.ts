import type { BreakdownName, ReportName } from '@afiya/contracts/backoffice/report-names';
import type { Breakdown, ReportPeriods } from '@afiya/contracts/backoffice/reports';
import type { Db } from '../../../core/database/database';
import { readBreakdown } from './breakdown-report';
import { BYTE_ORDER_MARK, textCell } from './csv-cells';
import { readOverview } from './overview-report';
import { readStockReport } from './stock-report';
import { readSubscriptionReport } from './subscription-report';

type Cell = string | number | { amount: number } | null | undefined;
type Columns<Row> = Record<string, (row: Row) => Cell>;
type Pair<Figures> = { current?: Figures; previous?: Figures };

const NAMES: Record<BreakdownName, [name: string, detail?: string]> = {
  products: ['Product', 'Brand'],
  brands: ['Brand'],
  categories: ['Category'],
  promotions: ['Promotion'],
  emirates: ['Emirate'],
  payments: ['Way of paying'],
  codes: ['Code'],
  sources: ['Source / medium', 'Campaign'],
  customers: ['Customers'],
};

function format(cell: Cell): string {
  if (typeof cell === 'string') return textCell(cell);
  return typeof cell === 'number' ? `${cell}` : (cell?.amount.toFixed(2) ?? '');
}

/** Each row's own columns, then its figures, and then those of the period before. */
function table<Figures, Row extends Pair<Figures>>(
  rows: (Row & Pair<Figures>)[],
  own: Columns<Row>,
  figures: Columns<Figures>,
): string {
  const cells = <Of>(columns: Columns<Of>, of?: Of) =>
    Object.values(columns).map((read) => of && read(of));
  const titles = Object.keys(figures);
  const records: Cell[][] = [
    [...Object.keys(own), ...titles, ...titles.map((title) => `Period before: ${title}`)],
    ...rows.map((row) => [
      ...cells(own, row),
      ...cells(figures, row.current),
      ...cells(figures, row.previous),
    ]),
  ];
  return BYTE_ORDER_MARK + records.map((record) => `${record.map(format).join()}\r\n`).join('');
}

/** The periods' first days share a row, and so on. Whole months may differ in length. */
function dayTable<Figures>(
  { days, previous_days }: Record<'days' | 'previous_days', { day: string; figures: Figures }[]>,
  columns: Columns<Figures>,
): string {
  const rows = Array.from({ length: Math.max(days.length, previous_days.length) }, (_, at) => {
    const [current, previous] = [days[at], previous_days[at]].map(
      (each) => each && { ...each.figures, day: each.day },
    );
    return { current, previous };
  });
  return table<Figures & { day: string }, (typeof rows)[number]>(
    rows,
    {},
    { Date: ({ day }) => day, ...columns },
  );
}

async function breakdownCsv(
  db: Db,
  report: BreakdownName,
  periods: ReportPeriods,
): Promise<string> {
  const { data, counts, current } = await readBreakdown(db, report, periods);
  const [name, detail] = NAMES[report];
  return table<Breakdown['current'], Breakdown['data'][number]>(
    data,
    {
      [name]: (row) => row.name,
      ...((detail || periods.includes_imported) && { [detail ?? 'Note']: (row) => row.detail }),
    },
    {
      [counts === 'orders' ? 'Orders' : 'Units']: (figures) => figures.count,
      'Sales (AED)': (figures) => figures.total,
      'VAT (AED)': (figures) => figures.vat,
      ...(current.given_away && { 'Given away (AED)': (figures) => figures.given_away }),
    },
  );
}

export async function reportCsv(
  db: Db,
  report: ReportName,
  periods: ReportPeriods,
): Promise<string> {
  if (report === 'overview')
    return dayTable(await readOverview(db, periods), {
      Orders: (figures) => figures.orders,
      'Sales (AED)': (figures) => figures.total,
      'VAT (AED)': (figures) => figures.vat,
      'Average order (AED)': (figures) => figures.average_order,
      'Credited back (AED)': (figures) => figures.credited,
      ...(periods.includes_imported && {
        'Of the sales, imported (AED)': (figures) => figures.imported,
      }),
    });
  if (report === 'subscriptions')
    return dayTable(await readSubscriptionReport(db, periods), {
      Started: (figures) => figures.started,
      Ended: (figures) => figures.ended,
      Renewed: (figures) => figures.renewed,
      'Still due': (figures) => figures.due,
    });
  if (report !== 'stock') return breakdownCsv(db, report, periods);
  const { data } = await readStockReport(db, periods);
  return table<(typeof data)[number]['current'], (typeof data)[number]>(
    data,
    { Product: (row) => row.name, SKU: (row) => row.sku, Stock: (row) => row.stock },
    {
      Units: (pace) => pace.units,
      'Units a day': (pace) => pace.units_a_day,
      'Days left': (pace) => pace.days_left,
    },
  );
}
