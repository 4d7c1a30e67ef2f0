import { and, eq, ne } from 'drizzle-orm';
import type { Db } from '../../database/database';
import type { Identity } from '../../http/access';
import { randomToken, sha256 } from '../../secrets';
import { customers, links, sessions } from './tables';

/** Returns the token. Only its hash is stored. */
export async function startSession(tx: Db, customerId: number, now: Date): Promise<string> {
  const token = randomToken();
  await tx.insert(sessions).values({ tokenHash: sha256(token), customerId, createdAt: now });
  return token;
}

export async function identify(
  db: Db,
  token: string,
): Promise<Extract<Identity, { kind: 'customer' }> | null> {
  const [row] = await db
    .select({ customerId: customers.id, isStaff: customers.isStaff })
    .from(sessions)
    .innerJoin(customers, eq(customers.id, sessions.customerId))
    .where(eq(sessions.tokenHash, sha256(token)));
  return row ? { kind: 'customer', ...row } : null;
}

export async function endSession(db: Db, token: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.tokenHash, sha256(token)));
}

/** Revokes every token but `kept`, and every link that is still out. */
export async function revokeAccess(
  tx: Db,
  customerId: number,
  kept?: string | null,
): Promise<void> {
  await tx
    .delete(sessions)
    .where(and(eq(sessions.customerId, customerId), ne(sessions.tokenHash, sha256(kept ?? ''))));
  await tx.delete(links).where(eq(links.customerId, customerId));
}
