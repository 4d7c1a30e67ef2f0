import { eq } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { withLatinDigits } from '../../../core/digits';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { sha256 } from '../../../core/secrets';
import { secondFactors, staffPolicy } from '../accounts/account-tables';
import { newRecoveryCodes, stepOf } from './totp';

// Whatever changes a factor here runs under its customer's lock, so a code is accepted only once.

type Factor = typeof secondFactors.$inferSelect;

const of = (customerId: number) => eq(secondFactors.customerId, customerId);
const plain = (typed: string): string => withLatinDigits(typed).replace(/[\s-]/g, '').toUpperCase();
/** Base 32 has no 0, 1 or 8, so whoever copies one from paper means the letter. */
const hashOf = (code: string): string =>
  sha256(plain(code).replaceAll('0', 'O').replaceAll('1', 'I').replaceAll('8', 'B'));
const wrongCode = (message: string): Refusal => invalidField('code', message, 'wrong_code');
const NOT_THE_APPS = "That code is not right. Check that your phone's clock is set automatically";

async function save(tx: Db, customerId: number, changes: Partial<Factor>): Promise<void> {
  await tx
    .insert(secondFactors)
    .values({ customerId, ...changes })
    .onConflictDoUpdate({ target: secondFactors.customerId, set: changes });
}

export async function findFactor(db: Db, customerId: number): Promise<Factor | undefined> {
  return (await db.select().from(secondFactors).where(of(customerId)))[0];
}

export async function hasFactor(db: Db, customerId: number): Promise<boolean> {
  return Boolean((await findFactor(db, customerId))?.secret);
}

export async function removeFactor(tx: Db, customerId: number): Promise<void> {
  await tx.delete(secondFactors).where(of(customerId));
}

/** An app that is in use goes on working until this secret is confirmed. */
export function offerSecret(tx: Db, customerId: number, offeredSecret: string): Promise<void> {
  return save(tx, customerId, { offeredSecret });
}

export async function confirmSecret(
  tx: Db,
  customerId: number,
  typed: string,
  now: Date,
): Promise<void> {
  const secret = (await findFactor(tx, customerId))?.offeredSecret;
  if (!secret)
    throw new Refusal(409, 'nothing_to_confirm', 'No app is being set up. Please start again');
  const lastStep = stepOf(secret, plain(typed), now);
  if (lastStep === null) throw wrongCode(NOT_THE_APPS);
  await save(tx, customerId, { secret, offeredSecret: null, lastStep });
}

export async function replaceRecoveryCodes(tx: Db, customerId: number): Promise<string[]> {
  const codes = newRecoveryCodes();
  await save(tx, customerId, { recoveryHashes: codes.map(hashOf) });
  return codes;
}

/** Accepts a code from the app or a recovery code, once, and says which it was. */
export async function spendCode(
  tx: Db,
  customerId: number,
  typed: string,
  now: Date,
): Promise<'app' | 'recovery'> {
  const factor = await findFactor(tx, customerId);
  if (!factor?.secret) throw new Refusal(409, 'no_second_factor', 'You have no second factor');
  const code = plain(typed);
  if (factor.recoveryHashes.includes(hashOf(code))) {
    const recoveryHashes = factor.recoveryHashes.filter((hash) => hash !== hashOf(code));
    await save(tx, customerId, { recoveryHashes });
    return 'recovery';
  }
  if (!/^\d{6}$/.test(code))
    throw wrongCode("That is neither the app's six digits nor an unused recovery code");
  const step = stepOf(factor.secret, code, now);
  if (step === null) throw wrongCode(NOT_THE_APPS);
  if (step <= factor.lastStep)
    throw wrongCode('That code has been used. Wait for the app to show the next one');
  await save(tx, customerId, { lastStep: step });
  return 'app';
}

export async function isFactorRequired(db: Db): Promise<boolean> {
  return (await db.select().from(staffPolicy))[0]?.requiresSecondFactor ?? false;
}

export async function setFactorRequired(tx: Db, requiresSecondFactor: boolean): Promise<void> {
  await tx
    .insert(staffPolicy)
    .values({ id: 1, requiresSecondFactor })
    .onConflictDoUpdate({ target: staffPolicy.id, set: { requiresSecondFactor } });
}
