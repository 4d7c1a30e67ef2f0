import { and, eq, gt, lt, sql } from 'drizzle-orm';
import type { Core } from '../core';
import type { Db } from '../database/database';
import { Refusal } from '../http/refusal';
import { sentences, type Wording } from '../language/translator';
import { sha256 } from '../secrets';
import { networkOf } from './client-network';
import { RULES, type RuleName } from './rate-limit-rules';
import { rateLimits } from './rate-limit-tables';

type Parts = Pick<Core, 'db' | 'clock'>;

export interface Caller {
  /** The account, mailbox, order or cart that the call is about. */
  subject: string;
  address: string;
}

const subjectKey = (rule: RuleName, subject: string): string =>
  sha256(`${rule} subject ${subject}`);

function countersOf(rule: RuleName, { subject, address }: Caller) {
  return [
    { key: sha256(`${rule} address ${networkOf(address)}`), ...RULES[rule].address },
    { key: subjectKey(rule, subject), ...RULES[rule].subject },
  ];
}

/**
 * Counts one use, or refuses with a 429. The count is a row, so it holds across processes. Call it
 * outside any transaction.
 */
export async function spendRateLimit(
  { db, clock }: Parts,
  rule: RuleName,
  caller: Caller,
): Promise<void> {
  const now = clock.now();
  // A count that resets long after a new one would was begun while the clock ran fast.
  const lapsed = sql`(${rateLimits.resetsAt} <= ${now.toISOString()}
    or ${rateLimits.resetsAt} > excluded.resets_at + interval '5 minutes')`;
  for (const { key, times, minutes } of countersOf(rule, caller)) {
    const [row] = await db
      .insert(rateLimits)
      .values({ key, used: 1, resetsAt: new Date(now.getTime() + minutes * 60_000) })
      .onConflictDoUpdate({
        target: rateLimits.key,
        set: {
          used: sql`case when ${lapsed} then 1 else ${rateLimits.used} + 1 end`,
          resetsAt: sql`case when ${lapsed} then excluded.resets_at else ${rateLimits.resetsAt} end`,
        },
      })
      .returning();
    if (!row || row.used <= times) continue;
    const seconds = Math.ceil((row.resetsAt.getTime() - now.getTime()) / 1000);
    const wait: Wording = (t) =>
      t('Please try again in {minutes, plural, one {a minute} other {# minutes}}', {
        minutes: Math.ceil(seconds / 60),
      });
    const refusal = new Refusal(429, 'rate_limited', sentences(RULES[rule].refusal, wait));
    refusal.retryAfter = seconds;
    throw refusal;
  }
}

/** Like `spendRateLimit`, for work that can be left out: answers false instead of refusing. */
export async function trySpendRateLimit(
  parts: Parts,
  rule: RuleName,
  caller: Caller,
): Promise<boolean> {
  try {
    await spendRateLimit(parts, rule, caller);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

async function giveBack({ db }: Parts, rule: RuleName, caller: Caller): Promise<void> {
  for (const { key } of countersOf(rule, caller)) {
    await db
      .update(rateLimits)
      .set({ used: sql`${rateLimits.used} - 1` })
      .where(and(eq(rateLimits.key, key), gt(rateLimits.used, 0)));
  }
}

/** Like `spendRateLimit`, but a guess that does not throw is free. It is counted first, so a burst gains nothing. */
export async function limitGuesses<Result>(
  parts: Parts,
  rule: RuleName,
  caller: Caller,
  guess: () => Promise<Result>,
): Promise<Result> {
  await spendRateLimit(parts, rule, caller);
  const result = await guess();
  await giveBack(parts, rule, caller);
  return result;
}

/** Like `spendRateLimit`, but a try is free if the shop or a provider fails it, since the caller is told to try again. */
export async function limitTries<Result>(
  parts: Parts,
  rule: RuleName,
  caller: Caller,
  work: () => Promise<Result>,
): Promise<Result> {
  await spendRateLimit(parts, rule, caller);
  return freeIfFailed(parts, rule, caller, work);
}

/** The second half of `limitTries`, for a try that has been counted already. */
export function freeIfFailed<Result>(
  parts: Parts,
  rule: RuleName,
  caller: Caller,
  work: () => Promise<Result>,
): Promise<Result> {
  return work().catch(async (error: unknown) => {
    if (!(error instanceof Refusal) || error.status === 424) await giveBack(parts, rule, caller);
    throw error;
  });
}

/** Starts the subject's count afresh. The address keeps its own. */
export async function resetRateLimit(tx: Db, rule: RuleName, subject: string): Promise<void> {
  await tx.delete(rateLimits).where(eq(rateLimits.key, subjectKey(rule, subject)));
}

export function sweepRateLimits({ db, clock, jobs }: Core): void {
  const forget = async () =>
    void (await db.delete(rateLimits).where(lt(rateLimits.resetsAt, clock.now())));
  jobs.sweep('forget-rate-limits', forget, '7 * * * *');
}
