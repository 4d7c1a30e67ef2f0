import { sql } from 'drizzle-orm';
import type { Sales } from '@afiya/contracts/backoffice/sales';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { Db } from '../../../core/database/database';
import { sum } from '../../../core/money/allocation';
import { issuedDocuments } from '../../ordering';
import { daysOf, issuedIn, signed, type Period } from './report-period';

interface Counts {
  kind: string;
  count: number;
  total: number;
  vat: number;
  zeroRated: number;
}

function figuresOf(tallies: Counts[]): Omit<Sales, 'from' | 'to' | 'days'> {
  const invoices = tallies.filter(({ kind }) => kind === 'invoice');
  const invoiced = sum(invoices.map(({ total }) => total));
  const total = sum(tallies.map((tally) => tally.total));
  const vat = sum(tallies.map((tally) => tally.vat));
  const zeroRated = sum(tallies.map((tally) => tally.zeroRated));
  return {
    invoices: sum(invoices.map(({ count }) => count)),
    invoiced: fromFils(invoiced),
    credited: fromFils(invoiced - total),
    total: fromFils(total),
    vat: fromFils(vat),
    standard_rated: fromFils(total - vat - zeroRated),
    zero_rated: fromFils(zeroRated),
  };
}

/** For a caller who may not see the figures, where an answer must still have their shape. */
export const noSales = (period: Period): Sales => ({ ...period, ...figuresOf([]), days: [] });

/** From the tax documents and not the orders, so that the chart, the export and the books agree. */
export async function readSales(db: Db, period: Period): Promise<Sales> {
  const day = sql<string>`to_char(${issuedDocuments.issuedAt} at time zone 'UTC' + interval '4 hours', 'YYYY-MM-DD')`;
  const tallies = await db
    .select({
      day,
      kind: issuedDocuments.kind,
      count: sql`count(*)`.mapWith(Number),
      total: sql`sum(${signed('total', 'amount')})`.mapWith(Number),
      vat: sql`sum(${signed('vat', 'vat')})`.mapWith(Number),
      zeroRated: sql`sum(${signed('zeroRatedTotal', 'zeroRatedTotal')})`.mapWith(Number),
    })
    .from(issuedDocuments)
    .where(issuedIn(period))
    .groupBy(day, issuedDocuments.kind);
  return {
    ...period,
    ...figuresOf(tallies),
    days: daysOf(period).map((each) => ({
      day: each,
      ...figuresOf(tallies.filter((tally) => tally.day === each)),
    })),
  };
}
