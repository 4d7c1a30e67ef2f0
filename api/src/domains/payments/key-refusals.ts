import { and, desc, eq, gt, or, sql } from 'drizzle-orm';
import type { Today } from '@afiya/contracts/backoffice/today';
import type { Core } from '../../core/core';
import { prepared } from '../../core/database/prepared-statement';
import { DAY, later } from '../../core/dubai-time';
import { sha256 } from '../../core/secrets';
import { keyRefusals } from './payment-tables';
import { readProviderSetups, type ProviderSetup } from './provider-setups';

/** A call that is seldom made may have been allowed since, with nothing to show it. */
const SHOWN_MS = 7 * DAY;

const hashOf = ({ keys }: ProviderSetup) => sha256(`refused ${keys?.join() ?? 'fake'}`);

export async function noteKeysRefused(
  { db, clock }: Core,
  setup: ProviderSetup,
  { call, ...refusal }: { call: string; status: number; reason: string },
): Promise<void> {
  const set = { ...refusal, keysHash: hashOf(setup), at: clock.now() };
  await db
    .insert(keyRefusals)
    .values({ ...set, call, provider: setup.descriptor.id })
    .onConflictDoUpdate({ target: [keyRefusals.provider, keyRefusals.call], set });
}

const deleteEnded = prepared((db) => {
  const { provider, status, call } = keyRefusals;
  const isOver = or(eq(status, 401), eq(call, sql.placeholder('call')));
  return db
    .delete(keyRefusals)
    .where(and(eq(provider, sql.placeholder('provider')), isOver))
    .prepare('end-key-refusals');
});

/** Any success ends a 401. A 403 may be about one kind of call, so only that kind ends it. */
export async function noteKeysAccepted(
  { db }: Core,
  { descriptor }: ProviderSetup,
  call: string,
): Promise<void> {
  await deleteEnded(db).execute({ provider: descriptor.id, call });
}

/** For each provider that is refusing the keys which the shop has now, its latest word. */
export async function readKeyRefusals({ db, clock, config }: Core): Promise<Today['refused_keys']> {
  const rows = await db
    .select()
    .from(keyRefusals)
    .where(gt(keyRefusals.at, later(clock.now(), -SHOWN_MS)))
    .orderBy(desc(keyRefusals.at));
  return readProviderSetups(config).flatMap((setup) => {
    const { id, name, keys } = setup.descriptor;
    const row = rows.find(
      ({ provider, keysHash }) => provider === id && keysHash === hashOf(setup),
    );
    if (!row) return [];
    const advice =
      row.status === 401
        ? `Check ${keys[0]} where the shop runs.`
        : `Check ${keys.join(' and ')}, and ask ${name} what your account may do.`;
    return { name, status: row.status, reason: row.reason, advice, at: row.at.toISOString() };
  });
}
