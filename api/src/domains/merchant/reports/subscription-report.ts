import { and, between, count, eq } from 'drizzle-orm';
import type { ReportPeriods, SubscriptionReport } from '@afiya/contracts/backoffice/reports';
import { MAX_SALES_DAYS } from '@afiya/contracts/backoffice/limits';
import type { Db } from '../../../core/database/database';
import { sum } from '../../../core/money/allocation';
import {
  countDueRenewals,
  countRunningSubscriptions,
  countSubscriptions,
  salesEntries,
} from '../../ordering';
import { addDays, daysOf, type Period } from './report-period';

async function countRenewals(db: Db, { from, to }: Period): Promise<Map<string, number>> {
  const { day, channel, orders } = salesEntries;
  const rows = await db
    .select({ day, count: count() })
    .from(salesEntries)
    .where(and(between(day, from, to), eq(channel, 'renewal'), eq(orders, 1)))
    .groupBy(day);
  return new Map(rows.map((row) => [row.day, row.count]));
}

export async function readSubscriptionReport(
  db: Db,
  periods: ReportPeriods,
): Promise<SubscriptionReport> {
  const { today, period, previous_period } = periods;
  const both = { from: previous_period.from, to: period.to };
  const [soon, horizon] = [addDays(today, 30), addDays(today, MAX_SALES_DAYS)];
  const counts = {
    started: await countSubscriptions(db, 'startedOn', both),
    ended: await countSubscriptions(db, 'endedOn', both),
    renewed: await countRenewals(db, both),
    due: await countDueRenewals(db, today, [soon, period.to, horizon].sort()[1] ?? soon),
  };
  function figuresOf(days: string[]): SubscriptionReport['current'] {
    const all = (name: keyof typeof counts) => sum(days.map((day) => counts[name].get(day) ?? 0));
    return {
      started: all('started'),
      ended: all('ended'),
      renewed: all('renewed'),
      due: all('due'),
    };
  }
  const byDay = (of: Period) => daysOf(of).map((day) => ({ day, figures: figuresOf([day]) }));
  return {
    ...periods,
    current: figuresOf(daysOf(period)),
    previous: figuresOf(daysOf(previous_period)),
    days: byDay(period),
    previous_days: byDay(previous_period),
    running: {
      current: await countRunningSubscriptions(db, period.to),
      previous: await countRunningSubscriptions(db, previous_period.to),
    },
    due_in_30_days: sum([...counts.due].map(([day, due]) => (day <= soon ? due : 0))),
  };
}
