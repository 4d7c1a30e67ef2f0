import type { BreakdownName } from '@afiya/contracts/backoffice/report-names';
import type { Breakdown, ReportPeriods } from '@afiya/contracts/backoffice/reports';
import { fromFils } from '@afiya/contracts/common/amounts';
import { sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { sum } from '../../../core/money/allocation';
import { DIMENSIONS } from './dimensions';
import { importedFacts } from './imported-facts';

type Sums = Record<'count' | 'total' | 'vat' | 'given', number>;
type Tally = Sums & { key: string; name: string; detail: string; isCurrent: boolean };

/** Every row that had anything in either period. */
export async function readBreakdown(
  db: Db,
  report: BreakdownName,
  periods: ReportPeriods,
): Promise<Omit<Breakdown, 'meta'>> {
  const { counts, facts, showsGivenAway, nameOf } = DIMENSIONS[report];
  const { period, previous_period } = periods;
  // A product or a promotion that was renamed goes by its latest name.
  const { rows: tallies } = await db.execute<Tally>(sql`
    select key, day >= ${period.from}::date as "isCurrent",
      substr(max((day - date '1000-01-01') || name collate "C"), 7) as name, max(detail) as detail,
      sum(count)::float8 as count, sum(total)::float8 as total, sum(vat)::float8 as vat, sum(given)::float8 as given
    from (${facts} ${periods.includes_imported ? sql`union all ${importedFacts(report, periods)}` : sql``}) as facts
    where day between ${previous_period.from}::date and ${period.to}::date
    group by 1, 2 order by 2`);

  function figuresOf(some: Tally[], isCurrent: boolean): Breakdown['current'] {
    const all = (name: keyof Sums) =>
      sum(some.map((tally) => (tally.isCurrent === isCurrent ? tally[name] : 0)));
    return {
      count: all('count'),
      total: fromFils(all('total')),
      vat: fromFils(all('vat')),
      given_away: showsGivenAway ? fromFils(all('given')) : undefined,
    };
  }
  const beside = (some: Tally[]) => ({
    current: figuresOf(some, true),
    previous: figuresOf(some, false),
  });

  const rows = new Map<string, Tally[]>();
  for (const tally of tallies) {
    const isEmpty = !tally.count && !tally.total && !tally.vat && !(showsGivenAway && tally.given);
    if (!isEmpty) rows.set(tally.key, [tally, ...(rows.get(tally.key) ?? [])]);
  }
  const data = [...rows].map(([key, some]) => ({
    key,
    name: nameOf?.(key) ?? some[0]?.name ?? '',
    detail: some[0]?.detail ?? '',
    ...beside(some),
  }));
  data.sort(
    (a, b) =>
      b.current.total.amount - a.current.total.amount ||
      b.previous.total.amount - a.previous.total.amount ||
      (a.key < b.key ? -1 : 1),
  );
  return { ...periods, counts, ...beside(tallies), data };
}
