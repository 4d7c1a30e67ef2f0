import { and, between, count, eq, gt, isNull, lte, or } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { nextDate } from './renewal-schedule';
import {
  subscriptions,
  subscriptionSpans as spans,
  type SubscriptionRow,
} from './subscription-tables';

export async function noteStart(tx: Db, { id }: SubscriptionRow, day: string): Promise<void> {
  await tx.insert(spans).values({ subscriptionId: id, startedOn: day }).onConflictDoNothing();
}

/** One whose first order was never placed did not start, and so does not end. */
export async function noteEnd(tx: Db, { id }: SubscriptionRow, day: string): Promise<void> {
  await tx
    .update(spans)
    .set({ endedOn: day })
    .where(and(eq(spans.subscriptionId, id), isNull(spans.endedOn)));
}

/** How many started, or ended, on each of these days. */
export async function countSubscriptions(
  db: Db,
  event: 'startedOn' | 'endedOn',
  { from, to }: { from: string; to: string },
): Promise<Map<string | null, number>> {
  const day = spans[event];
  const rows = await db
    .select({ day, count: count() })
    .from(spans)
    .where(between(day, from, to))
    .groupBy(day);
  return new Map(rows.map((row) => [row.day, row.count]));
}

/** Paused ones too. */
export function countRunningSubscriptions(db: Db, atEndOf: string): Promise<number> {
  const hasNotEnded = or(isNull(spans.endedOn), gt(spans.endedOn, atEndOf));
  return db.$count(spans, and(lte(spans.startedOn, atEndOf), hasNotEnded));
}

/** The renewals that active subscriptions have yet to make, by day. An overdue one counts on its own day. */
export async function countDueRenewals(
  db: Db,
  today: string,
  until: string,
): Promise<Map<string, number>> {
  const { dueOn, dayOfMonth, intervalMonths, status } = subscriptions;
  const schedules = await db
    .select({ dueOn, dayOfMonth, intervalMonths, count: count() })
    .from(subscriptions)
    .where(and(eq(status, 'active'), lte(dueOn, until)))
    .groupBy(dueOn, dayOfMonth, intervalMonths);
  const due = new Map<string, number>();
  for (const schedule of schedules)
    for (let day = schedule.dueOn; day <= until; day = nextDate({ ...schedule, dueOn: day }, today))
      due.set(day, (due.get(day) ?? 0) + schedule.count);
  return due;
}
