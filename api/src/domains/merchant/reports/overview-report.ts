import type { OverviewReport, ReportPeriods } from '@afiya/contracts/backoffice/reports';
import { fromFils } from '@afiya/contracts/common/amounts';
import { between, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { sum } from '../../../core/money/allocation';
import { pastSales, salesEntries } from '../../ordering';
import { daysOf, type Period } from './report-period';

type Tally = Record<'orders' | 'total' | 'vat' | 'credited', number> & { isImported?: boolean };

function figuresOf(tallies: Tally[]): OverviewReport['current'] {
  const all = (name: Exclude<keyof Tally, 'isImported'>) =>
    sum(tallies.map((tally) => tally[name]));
  const [total, orders] = [all('total'), all('orders')];
  return {
    total: fromFils(total),
    vat: fromFils(all('vat')),
    orders,
    average_order: orders > 0 ? fromFils(Math.round(total / orders)) : null,
    credited: fromFils(all('credited')),
    imported: tallies.some(({ isImported }) => isImported)
      ? fromFils(sum(tallies.map((tally) => (tally.isImported ? tally.total : 0))))
      : undefined,
  };
}

async function readImported(db: Db, { from, to }: Period) {
  const { rows } = await db.execute<Tally & { day: string }>(sql`
    select day::text, count(*)::float8 as orders, sum(total)::float8 as total, sum(vat)::float8 as vat, 0 as credited, true as "isImported"
    from ${pastSales(from, to)} group by 1`);
  return rows;
}

async function readPeriod(db: Db, period: Period, withImported = false) {
  const { day, orders, total, vat } = salesEntries;
  const own = await db
    .select({
      day,
      orders: sql`sum(${orders})`.mapWith(Number),
      total: sql`sum(${total})`.mapWith(Number),
      vat: sql`sum(${vat})`.mapWith(Number),
      credited: sql`sum(greatest(-${total}, 0))`.mapWith(Number),
    })
    .from(salesEntries)
    .where(between(day, period.from, period.to))
    .groupBy(day);
  const tallies = [...own, ...(withImported ? await readImported(db, period) : [])];
  const days = daysOf(period).map((each) => ({
    day: each,
    figures: figuresOf(tallies.filter((tally) => tally.day === each)),
  }));
  return [figuresOf(tallies), days] as const;
}

export async function readOverview(db: Db, periods: ReportPeriods): Promise<OverviewReport> {
  const [current, days] = await readPeriod(db, periods.period, periods.includes_imported);
  const [previous, previous_days] = await readPeriod(
    db,
    periods.previous_period,
    periods.includes_imported,
  );
  return { ...periods, current, previous, days, previous_days };
}
