import { and, between, isNotNull, sql } from 'drizzle-orm';
import type { ReportPeriods, StockReport } from '@afiya/contracts/backoffice/reports';
import type { Db } from '../../../core/database/database';
import { readCountedStock } from '../../catalog';
import { salesLines } from '../../ordering';
import { lengthOf, type Period } from './report-period';

type Pace = StockReport['data'][number]['current'];

export async function unitsSold(db: Db, { from, to }: Period): Promise<Map<number, number>> {
  const { day, variantId, units } = salesLines;
  const rows = await db
    .select({ id: sql<number>`${variantId}`, units: sql`sum(${units})`.mapWith(Number) })
    .from(salesLines)
    .where(and(between(day, from, to), isNotNull(variantId)))
    .groupBy(variantId)
    .having(sql`sum(${units}) > 0`);
  return new Map(rows.map((row) => [row.id, row.units]));
}

function paceOf(stock: number, days: number, units = 0): Pace {
  return {
    units,
    units_a_day: Math.round((units * 100) / days) / 100,
    days_left: units > 0 ? Math.floor((Math.max(0, stock) * days) / units) : null,
  };
}

/** Every counted variant that is on sale, and sold in either period. */
export async function readStockReport(
  db: Db,
  periods: ReportPeriods,
): Promise<Omit<StockReport, 'meta'>> {
  const { today, period, previous_period } = periods;
  // Days that are still to come have sold nothing, and would slow the rate.
  const daysSoFar = ({ from, to }: Period) =>
    Math.max(1, lengthOf({ from, to: to < today ? to : today }));
  const [days, daysBefore] = [daysSoFar(period), daysSoFar(previous_period)];
  const [sold, soldBefore] = [await unitsSold(db, period), await unitsSold(db, previous_period)];
  const stocks = await readCountedStock(db, [...sold.keys(), ...soldBefore.keys()]);
  const data = stocks.map(({ variantId, productId, productName, variantValue, sku, stock }) => ({
    variant_id: variantId,
    product_id: productId,
    name: variantValue ? `${productName} (${variantValue})` : productName,
    sku,
    stock,
    current: paceOf(stock, days, sold.get(variantId)),
    previous: paceOf(stock, daysBefore, soldBefore.get(variantId)),
  }));
  const left = ({ days_left }: Pace) => days_left ?? Number.MAX_SAFE_INTEGER;
  data.sort(
    (a, b) =>
      left(a.current) - left(b.current) ||
      b.current.units - a.current.units ||
      a.variant_id - b.variant_id,
  );
  return { ...periods, data };
}
