import { and, eq, inArray, ne, not, sql, type Placeholder, type SQL } from 'drizzle-orm';
import type { Clock } from '../../../core/clock';
import type { Db } from '../../../core/database/database';
import { gathered, isAmongKeys } from '../../../core/database/gathered-reads';
import { prepared } from '../../../core/database/prepared-statement';
import { HOUR, later } from '../../../core/dubai-time';
import {
  factorDueOf,
  factorRefusal,
  type FactorDue,
  type Identify,
  type Identity,
} from '../../../core/http/access';
import { randomToken, sha256 } from '../../../core/secrets';
import { revokeBrowserTokens } from '../../ordering';
import { customers, links, secondFactors, sessions, staffPolicy } from './account-tables';

/** A shopper's session lasts until it is revoked. One that opens the back office lasts a working day. */
const STAFF_SESSION_HOURS = 12;

const lapsedAt = (now: Date): string => later(now, -STAFF_SESSION_HOURS * HOUR).toISOString();

const hasLapsed = (startedBy: string | Placeholder): SQL =>
  sql`(${customers.isStaff} and ${sessions.createdAt} <= ${startedBy})`;

/** Decided at each request and not at sign-in, so that no way of signing in can leave it out. */
const FACTOR_DUE = sql<FactorDue | null>`case
  when not ${customers.isStaff} then null
  when ${secondFactors.secret} is not null then (case when not ${sessions.gaveCode} then 'code' end)
  when exists (select from ${staffPolicy} where ${staffPolicy.requiresSecondFactor}) then 'setup'
end`;

const selectHolders = prepared((db) =>
  db
    .select({
      hash: sessions.tokenHash,
      customerId: customers.id,
      email: customers.email,
      isStaff: customers.isStaff,
      role: customers.staffRole,
      due: FACTOR_DUE,
    })
    .from(sessions)
    .innerJoin(customers, eq(customers.id, sessions.customerId))
    .leftJoin(secondFactors, eq(secondFactors.customerId, customers.id))
    .where(and(isAmongKeys(sessions.tokenHash, 'text'), not(hasLapsed(sql.placeholder('lapsed')))))
    .prepare('session holders'),
);

/** Returns the token. Only its hash is stored. */
export async function startSession(tx: Db, customerId: number, now: Date): Promise<string> {
  const token = randomToken();
  await tx.insert(sessions).values({ tokenHash: sha256(token), customerId, createdAt: now });
  return token;
}

const readHolders = (db: Db, keys: string[], now: Date) =>
  selectHolders(db).execute({ keys, lapsed: lapsedAt(now) });

type SessionIdentity = Extract<Identity, { kind: 'customer' }>;

function identityOf([row]: Awaited<ReturnType<typeof readHolders>>): SessionIdentity | null {
  if (!row) return null;
  const { customerId, email, isStaff, role, due } = row;
  if (due) return { kind: 'customer', customerId, email, role: null, due };
  return { kind: 'customer', customerId, email, role: isStaff ? role : null };
}

export async function identify(db: Db, token: string, now: Date): Promise<SessionIdentity | null> {
  return identityOf(await readHolders(db, [sha256(token)], now));
}

/** As `identify`, with one query for the calls that arrive together. Each page makes three. */
export function identifyingCalls(db: Db, clock: Clock): Identify {
  const read = gathered(
    (hashes: string[]) => readHolders(db, hashes, clock.now()),
    ({ hash }) => hash,
  );
  return async (token) => identityOf(await read(sha256(token)));
}

/** Before a change that would let somebody with only the password or the mailbox keep the account. */
export function requireCodeGiven(who: Identity | null): void {
  if (factorDueOf(who) === 'code') throw factorRefusal('code');
}

export async function markCodeGiven(tx: Db, token: string | null): Promise<void> {
  await tx
    .update(sessions)
    .set({ gaveCode: true })
    .where(eq(sessions.tokenHash, sha256(token ?? '')));
}

/** Makes each of the member's sessions ask for a code again. */
export async function forgetCodesGiven(tx: Db, customerId: number): Promise<void> {
  await tx.update(sessions).set({ gaveCode: false }).where(eq(sessions.customerId, customerId));
}

export async function endSession(tx: Db, token: string): Promise<void> {
  const [ended] = await tx
    .delete(sessions)
    .where(eq(sessions.tokenHash, sha256(token)))
    .returning();
  if (ended) await revokeBrowserTokens(tx, ended.customerId);
}

export async function forgetLapsedSessions(db: Db, now: Date): Promise<void> {
  const lapsed = db
    .select({ tokenHash: sessions.tokenHash })
    .from(sessions)
    .innerJoin(customers, eq(customers.id, sessions.customerId))
    .where(hasLapsed(lapsedAt(now)));
  await db.delete(sessions).where(inArray(sessions.tokenHash, lapsed));
}

/** Revokes every token but `kept`, all else that their browsers hold, and every link that signs in. */
export async function revokeAccess(
  tx: Db,
  customerId: number,
  kept?: string | null,
): Promise<void> {
  await tx
    .delete(sessions)
    .where(and(eq(sessions.customerId, customerId), ne(sessions.tokenHash, sha256(kept ?? ''))));
  await tx.delete(links).where(eq(links.customerId, customerId));
  await revokeBrowserTokens(tx, customerId);
}
