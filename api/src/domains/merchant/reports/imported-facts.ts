import type { BreakdownName } from '@afiya/contracts/backoffice/report-names';
import type { ReportPeriods } from '@afiya/contracts/backoffice/reports';
import { sql, type SQL } from 'drizzle-orm';
import { pastSales } from '../../ordering';

// Imported orders have no tax documents, so they are not in the ledger. A report that includes them gives them rows of their own.

const rowsOf = (name: SQL, figures: SQL, from: SQL): SQL =>
  sql`select day, 'imported:' || ${name} as key, ${name} as name, 'Imported' as detail, ${figures} from ${from}`;

const orElse = (value: SQL, otherwise: string): SQL =>
  sql`coalesce(nullif(${value}, ''), ${otherwise}::text)`;

function byOrder(past: SQL, name: SQL): SQL {
  return rowsOf(name, sql`1, total, vat, discount`, past);
}

/** A refund names no lines, so it comes off the row that has the delivery fees. */
function byLine(past: SQL, name: SQL): SQL {
  const goods = (field: string) =>
    sql`(select sum((line ->> ${field}::text)::bigint) from jsonb_array_elements(lines) line)`;
  return sql`${rowsOf(name, sql`(line ->> 'quantity')::int, (line ->> 'total')::bigint, (line ->> 'vat')::bigint, 0`, sql`${past}, jsonb_array_elements(lines) line`)}
    union all ${rowsOf(sql`'Delivery, less refunds'::text`, sql`0, total - ${goods('total')}, vat - ${goods('vat')}, 0`, past)}`;
}

/** With the columns of a dimension's facts. */
export function importedFacts(
  report: BreakdownName,
  { period, previous_period }: ReportPeriods,
): SQL {
  const past = pastSales(previous_period.from, period.to);
  const all = sql`'Orders of the old shop'::text`;
  return {
    products: byLine(past, sql`(line ->> 'productName')`),
    brands: byLine(past, orElse(sql`line ->> 'brandName'`, 'No brand')),
    categories: byLine(past, orElse(sql`line -> 'categoryNames' ->> 0`, 'No category')),
    emirates: byOrder(past, orElse(sql`emirate`, 'Elsewhere')),
    payments: byOrder(past, orElse(sql`paid_with`, 'Not given')),
    codes: byOrder(past, orElse(sql`code`, 'No code')),
    promotions: rowsOf(all, sql`0, total, vat, 0`, past),
    sources: byOrder(past, all),
    customers: byOrder(past, all),
  }[report];
}
