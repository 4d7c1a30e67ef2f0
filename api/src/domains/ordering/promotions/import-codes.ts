import { eq, gt, inArray, isNotNull, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { fingerprintOf, type ImportOutcome, type ImportPlan } from '../../../core/import-plan';
import { coupons, singleUseCodes, type CouponRow } from './coupon-tables';

export interface PastCode extends Pick<
  CouponRow,
  | 'code'
  | 'basisPointsOff'
  | 'amountOff'
  | 'minTotal'
  | 'maxUses'
  | 'maxUsesPerCustomer'
  | 'freeDelivery'
  | 'startsOn'
  | 'endsOn'
  | 'uses'
> {
  /** Why it comes in paused. Empty if its terms are all known. */
  pausedBecause: string;
}

export type CodeEdit = { code: PastCode; id?: number; hasNewTerms: boolean; moreUses: number };

const termsOf = ({ uses, ...terms }: PastCode): string => fingerprintOf(terms);

/** Uses here and there add up, and the merchant's own edits stay until the old shop's terms change. */
export async function planCodes(db: Db, given: PastCode[]): Promise<ImportPlan<never, CodeEdit>> {
  const names = given.map(({ code }) => code);
  const stored = new Map(
    (await db.select().from(coupons).where(inArray(coupons.code, names))).map((row) => [
      row.code,
      row,
    ]),
  );
  const generated = (
    await db.select().from(singleUseCodes).where(inArray(singleUseCodes.code, names))
  ).map(({ code }) => code);
  const edits: CodeEdit[] = [];
  const outcomes = given.map((code): ImportOutcome => {
    const known = stored.get(code.code);
    if (generated.includes(code.code) || (known && !known.imported))
      return { skipped: `The shop has a code ${code.code} of its own` };
    const edit = {
      code,
      id: known?.id,
      hasNewTerms: known?.imported?.fingerprint !== termsOf(code),
      moreUses: Math.max(0, code.uses - (known?.imported?.uses ?? 0)),
    };
    if (!edit.hasNewTerms && edit.moreUses === 0) return 'unchanged';
    edits.push(edit);
    return known ? 'updated' : 'created';
  });
  return { outcomes, additions: [], edits };
}

export async function saveCodes(tx: Db, edits: CodeEdit[]): Promise<void> {
  const columnsFor = (code: PastCode) => {
    const { pausedBecause, uses, ...terms } = code;
    return {
      terms: { ...terms, paused: pausedBecause !== '' },
      imported: { fingerprint: termsOf(code), uses, pausedBecause },
    };
  };
  const added = edits
    .filter(({ id }) => id === undefined)
    .map(({ code }) => ({
      ...columnsFor(code).terms,
      imported: columnsFor(code).imported,
      uses: code.uses,
    }));
  if (added.length > 0) await tx.insert(coupons).values(added).onConflictDoNothing();
  for (const { id, code, hasNewTerms, moreUses } of edits) {
    const { terms, imported } = columnsFor(code);
    if (id !== undefined)
      await tx
        .update(coupons)
        .set({ ...(hasNewTerms && terms), imported, uses: sql`${coupons.uses} + ${moreUses}` })
        .where(eq(coupons.id, id));
  }
}

export const countImportedCodes = (db: Db): Promise<number> =>
  db.$count(coupons, isNotNull(coupons.imported));

/** Every code that a shopper can type, with its terms, a page of the list at a time. A batch gives each of its codes. */
export async function readCodesAfter(db: Db, id: number, limit: number): Promise<CouponRow[]> {
  const rows = await db
    .select()
    .from(coupons)
    .where(gt(coupons.id, id))
    .orderBy(coupons.id)
    .limit(limit);
  const singles = await db
    .select()
    .from(singleUseCodes)
    .where(
      inArray(
        singleUseCodes.batchId,
        rows.map((row) => row.id),
      ),
    );
  return rows.flatMap((row) =>
    row.isBatch
      ? singles
          .filter(({ batchId }) => batchId === row.id)
          .map(({ code, isUsed }) => ({ ...row, code, maxUses: 1, uses: Number(isUsed) }))
      : [row],
  );
}
