import { and, gte, lt, sql, type SQL } from 'drizzle-orm';
import { MAX_SALES_DAYS } from '@afiya/contracts/backoffice/limits';
import { DAY, dubaiDay, later } from '../../../core/dubai-time';
import { invalidField } from '../../../core/http/refusal';
import { issuedDocuments } from '../../ordering';

/** Days in Dubai, both included. */
export interface Period {
  from: string;
  to: string;
}

const startOf = (day: string): Date => new Date(`${day}T00:00:00+04:00`);
export const lengthOf = ({ from, to }: Period): number => (+startOf(to) - +startOf(from)) / DAY + 1;

export function periodOf(asked: Partial<Period>, now: Date): Period {
  const { to = dubaiDay(now), from = `${to.slice(0, 8)}01` } = asked;
  if (from > to) throw invalidField('to', 'The last day cannot come before the first');
  if (lengthOf({ from, to }) > MAX_SALES_DAYS)
    throw invalidField('from', 'Choose a period of two years or less');
  return { from, to };
}

export function daysOf(period: Period): string[] {
  return Array.from({ length: lengthOf(period) }, (_, at) =>
    dubaiDay(later(startOf(period.from), at * DAY)),
  );
}

export const addDays = (day: string, days: number): string =>
  dubaiDay(later(startOf(day), days * DAY));

/** As many whole months before whole months, and otherwise as many days. */
export function periodBefore(period: Period): Period {
  const [to, next] = [addDays(period.from, -1), addDays(period.to, 1)];
  if (!period.from.endsWith('-01') || !next.endsWith('-01'))
    return { from: addDays(period.from, -lengthOf(period)), to };
  const monthOf = (day: string) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;
  const month = 2 * monthOf(period.from) - monthOf(next);
  return { from: dubaiDay(new Date(Date.UTC(Math.floor(month / 12), month % 12))), to };
}

export function issuedIn({ from, to }: Period): SQL | undefined {
  const { issuedAt } = issuedDocuments;
  return and(gte(issuedAt, startOf(from)), lt(issuedAt, later(startOf(to), DAY)));
}

/** A document's effect on the books, in fils: a credit note's is negative. */
export function signed(
  ofInvoice: 'total' | 'vat' | 'zeroRatedTotal',
  ofCredit: 'amount' | 'vat' | 'zeroRatedTotal',
): SQL<number> {
  const { content } = issuedDocuments;
  return sql`coalesce(
    -(${content} -> 'credit' ->> ${ofCredit}::text)::bigint,
    (${content} ->> ${ofInvoice}::text)::bigint,
    0)`.mapWith(Number);
}
