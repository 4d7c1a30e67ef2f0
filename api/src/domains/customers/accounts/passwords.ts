import { hash, verify } from '@node-rs/argon2';
import { MIN_STAFF_PASSWORD_LENGTH } from '@afiya/contracts/account/limits';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Core } from '../../../core/core';
import { invalidField } from '../../../core/http/refusal';
import { limitGuesses } from '../../../core/rate-limits/rate-limits';
import type { CustomerRow } from './account-tables';

/** The library's default algorithm is argon2id. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** The same password can arrive composed from one keyboard and decomposed from another. */
const canonical = (password: string): string => password.normalize('NFKC');

export function hashPassword(password: string): Promise<string> {
  return hash(canonical(password), COST);
}

/** The schemas hold everybody to the shoppers' length. */
export function refuseShortStaffPassword({ isStaff }: CustomerRow, password: string): void {
  if (!isStaff || password.length >= MIN_STAFF_PASSWORD_LENGTH) return;
  throw invalidField('password', (t) =>
    t('A staff password needs at least {min} characters', { min: MIN_STAFF_PASSWORD_LENGTH }),
  );
}

/** Takes as long without a hash, so that timing does not tell which accounts exist. */
export async function isPassword(
  guess: string,
  passwordHash: string | null | undefined,
): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, canonical(guess));
  await hashPassword(guess);
  return false;
}

/** Before a change that somebody at an unattended browser should not be able to make. */
export async function requirePassword(
  core: Core,
  customer: CustomerRow,
  guess: string | undefined,
  address: string,
): Promise<void> {
  if (!customer.passwordHash) return;
  if (!guess) throw invalidField('current_password', msg('Please enter your password'));
  await limitGuesses(
    core,
    'password',
    { subject: `customer ${customer.id}`, address },
    async () => {
      if (await isPassword(guess, customer.passwordHash)) return;
      throw invalidField(
        'current_password',
        msg('That is not your current password'),
        'wrong_password',
      );
    },
  );
}
