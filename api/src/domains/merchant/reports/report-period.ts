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
const lengthOf = ({ from, to }: Period): number => (+startOf(to) - +startOf(from)) / DAY + 1;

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

export function issuedIn({ from, to }: Period): SQL | undefined {
  const { issuedAt } = issuedDocuments;
  return and(gte(issuedAt, startOf(from)), lt(issuedAt, later(startOf(to), DAY)));
}

/** A document's effect on the books, in fils: a credit note's is negative. */
export function signed(ofInvoice: 'total' | 'vat', ofCredit: 'amount' | 'vat'): SQL<number> {
  const { content } = issuedDocuments;
  return sql`coalesce(
    -(${content} -> 'credit' ->> ${ofCredit}::text)::bigint,
    (${content} ->> ${ofInvoice}::text)::bigint)`.mapWith(Number);
}
