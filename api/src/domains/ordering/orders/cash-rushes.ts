import type { Today } from '@afiya/contracts/backoffice/today';
import { fromFils } from '@afiya/contracts/common/amounts';
import { and, desc, gte, isNotNull, isNull, lt, sql, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { DAY, later } from '../../../core/dubai-time';
import { isCashDue } from './cash-ceiling';
import { mailboxOf } from './mailbox';
import { orders } from './order-tables';

type CashRush = NonNullable<Today['cash_rushes']>[number];

const RUSH = { orders: 3, withinMs: DAY, shown: 5 };

const SOURCES: [CashRush['source'], SQLWrapper][] = [
  ['email', sql`case when ${orders.email} <> '' then ${mailboxOf(orders.email)} end`],
  ['phone', orders.phoneNumber],
  ['network', orders.networkHash],
];

/** Sources of several unpaid cash orders within a day, the dearest first. */
export async function readCashRushes(db: Db, now: Date): Promise<CashRush[]> {
  const isRecent = gte(orders.createdAt, later(now, -RUSH.withinMs));
  const total = sql`sum(${orders.total})`.mapWith(Number);
  const rushes: CashRush[] = [];
  for (const [source, column] of SOURCES) {
    const groups = await db
      .select({
        total,
        references: sql<string[]>`json_agg(${orders.reference} order by ${orders.id})`,
      })
      .from(orders)
      .where(and(isCashDue, isRecent, isNull(orders.subscriptionId), isNotNull(column)))
      .groupBy(sql`${column}`)
      .having(sql`count(*) >= ${RUSH.orders}`)
      .orderBy(desc(total))
      .limit(RUSH.shown);
    for (const { total, references } of groups) {
      const isListed = rushes.some((rush) =>
        references.every((each) => rush.references.includes(each)),
      );
      if (!isListed) rushes.push({ source, references, total: fromFils(total) });
    }
  }
  return rushes.sort((a, b) => b.total.amount - a.total.amount).slice(0, RUSH.shown);
}

/** Where an order came from is kept only while it can be part of a rush. */
export async function forgetNetworks(db: Db, now: Date): Promise<void> {
  const isOld = lt(orders.createdAt, later(now, -RUSH.withinMs));
  await db
    .update(orders)
    .set({ networkHash: null })
    .where(and(isNotNull(orders.networkHash), isOld));
}
