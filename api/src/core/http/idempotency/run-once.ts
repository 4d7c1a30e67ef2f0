import { setTimeout as sleep } from 'node:timers/promises';
import { and, eq, isNull } from 'drizzle-orm';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Clock } from '../../clock';
import type { Db } from '../../database/database';
import { later, MINUTE } from '../../dubai-time';
import { Refusal } from '../refusal';
import { idempotencyKeys, type IdempotencyRow } from './idempotency-tables';
import type { CallerKey } from './request-key';

/** How a route treats a key that it has seen. By default, a repeat gets the first answer. */
export interface RepeatOptions {
  /** The handler knows a repeat by itself and answers as things stand now, so it runs again. */
  knowsRepeats?: boolean;
  /** The 409 for a key that comes back with another request. */
  conflict?: { code?: string; message: string };
}

export interface KeyedWrite<Answer> extends RepeatOptions {
  key: CallerKey;
  /** All that the caller asked for: the route, its parameters and its body. */
  request: unknown;
  run(): Promise<Answer>;
  replay(first: Answer): Answer | Promise<Answer>;
}

const RUNNING_MS = MINUTE;
const WAIT = { times: 100, ms: 100 };
const CONFLICT = msg(
  'Your earlier try went through, with other details, so this one was not made. Check the result before you try again',
);

export async function findKey(db: Db, { id }: CallerKey): Promise<IdempotencyRow | undefined> {
  const [row] = await db.select().from(idempotencyKeys).where(eq(idempotencyKeys.id, id));
  return row;
}

export async function freeKey(db: Db, { id }: CallerKey): Promise<void> {
  await db.delete(idempotencyKeys).where(eq(idempotencyKeys.id, id));
}

/** The first answer, for a caller who has the key but not the request. A sign-in's is withheld. */
export async function firstAnswerOf(row: IdempotencyRow, key: CallerKey): Promise<unknown> {
  if (row.answer === null) return undefined;
  const answer = (await key.decrypt(row.answer)) as { token?: string; data?: { token?: string } };
  return answer.token || answer.data?.token ? undefined : answer;
}

/** Waits a while for a try that is still running. Answers with its row, unless it was refused. */
export async function finishedKey(
  db: Db,
  clock: Clock,
  key: CallerKey,
): Promise<IdempotencyRow | undefined> {
  for (let waits = 0; waits < WAIT.times; waits += 1) {
    const row = await findKey(db, key);
    if (!row?.runningUntil || row.runningUntil <= clock.now()) return row;
    await sleep(WAIT.ms);
  }
  const message = msg('Your earlier try is still being worked on. Please try again in a moment');
  throw Object.assign(new Refusal(409, 'in_progress', message), { retryAfter: 2 });
}

/**
 * Runs a write once for its key. Given the write's own transaction, the key and the write commit
 * together. Given the database, a crash between them leaves the outcome unknown, and a repeat is told so.
 */
export async function runOnce<Answer>(
  db: Db,
  clock: Clock,
  write: KeyedWrite<Answer>,
): Promise<Answer> {
  const { key, knowsRepeats, conflict } = write;
  const thisKey = eq(idempotencyKeys.id, key.id);
  const requestHash = key.hash(write.request);
  const createdAt = clock.now();

  async function run(): Promise<Answer> {
    const answer = await write.run().catch(async (error: unknown) => {
      // A refusal has changed nothing, so the key is free for a corrected request.
      const isFree = error instanceof Refusal || knowsRepeats;
      const ending = isFree
        ? db.delete(idempotencyKeys).where(and(thisKey, isNull(idempotencyKeys.answer)))
        : db.update(idempotencyKeys).set({ runningUntil: null }).where(thisKey);
      // If the database is what failed, the row stops running by the clock.
      await ending.catch(() => undefined);
      throw error;
    });
    const ended = { answer: await key.encrypt(answer), runningUntil: null };
    await db.update(idempotencyKeys).set(ended).where(thisKey);
    return answer;
  }

  const { id, customerId } = key;
  const runningUntil = later(createdAt, RUNNING_MS);
  const claimed = await db
    .insert(idempotencyKeys)
    .values({ id, customerId, requestHash, createdAt, runningUntil })
    .onConflictDoNothing()
    .returning({ id: idempotencyKeys.id });
  if (claimed.length > 0) return run();
  if (knowsRepeats && (await findKey(db, key))?.requestHash === requestHash) return run();

  const first = await finishedKey(db, clock, key);
  if (!first) return runOnce(db, clock, write);
  if (first.answer === null) {
    const message = msg(
      'We cannot tell whether your earlier try went through. Check before you try again',
    );
    throw new Refusal(409, 'outcome_unknown', message);
  }
  if (first.requestHash === requestHash)
    return write.replay((await key.decrypt(first.answer)) as Answer);
  const { code = 'idempotency_conflict', message = CONFLICT } = conflict ?? {};
  const refusal = new Refusal(409, code, message);
  refusal.firstAnswer = (await firstAnswerOf(first, key)) ?? null;
  throw refusal;
}
