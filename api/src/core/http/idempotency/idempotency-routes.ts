import { eq, lt } from 'drizzle-orm';
import { findFirstAnswer } from '@afiya/contracts/common/idempotency';
import type { Core } from '../../core';
import type { Db } from '../../database/database';
import { DAY, later } from '../../dubai-time';
import { idempotencyKeys } from './idempotency-tables';
import { callerKey } from './request-key';
import { finishedKey, firstAnswerOf } from './run-once';

const KEPT_MS = 2 * DAY;

export function serveIdempotency({ routes, db, clock, jobs }: Core): void {
  routes.serve(findFirstAnswer, async ({ body, identity }) => {
    const key = callerKey(identity, body.key);
    const row = await finishedKey(db, clock, key);
    return { data: (row && (await firstAnswerOf(row, key))) ?? null };
  });

  async function deleteOldKeys(): Promise<void> {
    const isOld = lt(idempotencyKeys.createdAt, later(clock.now(), -KEPT_MS));
    await db.delete(idempotencyKeys).where(isOld);
  }
  jobs.sweep('delete-old-idempotency-keys', deleteOldKeys, '17 * * * *');
}

export async function deleteIdempotencyKeysOf(tx: Db, customerId: number): Promise<void> {
  await tx.delete(idempotencyKeys).where(eq(idempotencyKeys.customerId, customerId));
}
