import { RANDOM_LENGTH } from '@afiya/contracts/backoffice/coupon-limits';
import { eq, sql } from 'drizzle-orm';
import { randomInt } from 'node:crypto';
import type { Db } from '../../../core/database/database';
import { singleUseCodes, type CouponRow } from './coupon-tables';

/** Without 0, O, 1, I and L, which are misread in print. Twelve of these are 59 bits. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

const randomPart = (): string =>
  Array.from({ length: RANDOM_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

export async function fillBatch(tx: Db, batch: CouponRow, size: number): Promise<void> {
  const codes = new Set<string>();
  while (codes.size < size) codes.add(`${batch.code}-${randomPart()}`);
  await tx
    .insert(singleUseCodes)
    .select(
      sql`select unnest(string_to_array(${[...codes].join()}::text, ',')), ${batch.id}::int, false`,
    );
}

/** No cell needs quoting: a batch's name has only letters, digits and inner hyphens. */
export async function batchCsv(db: Db, batch: CouponRow, publicUrl: string): Promise<string> {
  const rows = await db
    .select()
    .from(singleUseCodes)
    .where(eq(singleUseCodes.batchId, batch.id))
    .orderBy(singleUseCodes.code);
  const lines = rows.map(
    ({ code, isUsed }) => `${code},${publicUrl}/?promo_code=${code},${isUsed ? 'Yes' : 'No'}`,
  );
  return `${['Code,Link,Used', ...lines].join('\r\n')}\r\n`;
}
