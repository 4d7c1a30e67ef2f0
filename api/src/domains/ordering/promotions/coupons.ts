import { and, eq, getTableColumns, inArray, isNull, lt, not, or, sql } from 'drizzle-orm';
import type { CouponTerms, NewCoupon } from '@afiya/contracts/backoffice/coupons';
import { toFils } from '@afiya/contracts/common/amounts';
import type { Db } from '../../../core/database/database';
import { withLatinDigits } from '../../../core/digits';
import { invalidField } from '../../../core/http/refusal';
import { resolveScope, type ProductScope } from '../../catalog';
import { coupons, singleUseCodes, type CouponRow } from './coupon-tables';
import { fillBatch } from './single-use-codes';

const normalise = (code: string) => withLatinDigits(code).trim().toUpperCase();
const hundredths = (value: number | null | undefined) => (value ? toFils(value) : null);

/** Undefined where the terms say nothing of it. */
async function scopeOf(db: Db, terms: CouponTerms): Promise<ProductScope | null | undefined> {
  const lists = [terms.brands, terms.categories, terms.product_ids];
  if (lists.every((list) => !list)) return undefined;
  return lists.some((list) => list?.length) ? resolveScope(db, terms) : null;
}

/** The undefined ones stay as they are, so that an older back office cannot lift a limit that it does not show. */
async function columnsOf(db: Db, terms: CouponTerms, batchSize?: number | null) {
  if (batchSize && terms.featured)
    throw invalidField('featured', 'Single-use codes cannot be offered to every shopper');
  if (batchSize && (terms.max_uses ?? batchSize) !== batchSize)
    throw invalidField('max_uses', 'Each code of a batch has one use, so leave this out');
  return {
    basisPointsOff: hundredths(terms.percent_off),
    amountOff: hundredths(terms.amount_off),
    minTotal: hundredths(terms.min_total),
    maxUses: batchSize ?? terms.max_uses ?? null,
    startsOn: terms.starts_on ?? null,
    endsOn: terms.ends_on ?? null,
    featured: terms.featured ?? false,
    paused: terms.paused ?? false,
    maxUsesPerCustomer: terms.max_uses_per_customer,
    firstOrderOnly: terms.first_order_only,
    excludesReduced: terms.excludes_reduced,
    freeDelivery: terms.free_delivery,
    scope: await scopeOf(db, terms),
  };
}

/** Null when the code is taken. */
export async function addCoupon(
  tx: Db,
  coupon: NewCoupon & { demo?: boolean },
): Promise<CouponRow | null> {
  const { batch_size: size, demo } = coupon;
  const code = normalise(coupon.code);
  if (await findCode(tx, code)) return null;
  const [row] = await tx
    .insert(coupons)
    .values({ code, ...(await columnsOf(tx, coupon, size)), isBatch: Boolean(size), demo })
    .onConflictDoNothing()
    .returning();
  if (row && size) await fillBatch(tx, row, size);
  return row ?? null;
}

export async function replaceTerms(
  db: Db,
  { id, isBatch, maxUses }: CouponRow,
  terms: CouponTerms,
): Promise<CouponRow | null> {
  const [row] = await db
    .update(coupons)
    .set(await columnsOf(db, terms, isBatch ? maxUses : null))
    .where(eq(coupons.id, id))
    .returning();
  return row ?? null;
}

export async function removeDemoCoupons(db: Db): Promise<number> {
  return (await db.delete(coupons).where(eq(coupons.demo, true)).returning()).length;
}

/** A code or a batch, by the name that the merchant gave it. */
export async function findCoupon(db: Db, code: string): Promise<CouponRow | null> {
  const [row] = await db
    .select()
    .from(coupons)
    .where(eq(coupons.code, normalise(code)));
  return row ?? null;
}

/** What a shopper has typed. A single-use code has its batch's id and terms, and its own name and use. */
export async function findCode(db: Db, typed: string): Promise<CouponRow | null> {
  const named = await findCoupon(db, typed);
  if (named) return named.isBatch ? null : named;
  const { code, batchId, isUsed } = singleUseCodes;
  const [single] = await db
    .select({ ...getTableColumns(coupons), code, uses: sql<number>`${isUsed}::int` })
    .from(singleUseCodes)
    .innerJoin(coupons, eq(coupons.id, batchId))
    .where(eq(code, normalise(typed)));
  return single ? { ...single, maxUses: 1 } : null;
}

/** Locks in one order everywhere, so that two checkouts cannot wait for each other. A batch's row covers its codes. */
export async function lockCoupons(tx: Db, codes: string[]): Promise<void> {
  if (codes.length === 0) return;
  const ids = tx
    .select({ id: coupons.id })
    .from(coupons)
    .where(inArray(coupons.code, codes))
    .union(
      tx
        .select({ id: singleUseCodes.batchId })
        .from(singleUseCodes)
        .where(inArray(singleUseCodes.code, codes)),
    );
  await tx
    .select({ id: coupons.id })
    .from(coupons)
    .where(inArray(coupons.id, ids))
    .orderBy(coupons.id)
    .for('no key update');
}

/** False when no use is left, and the transaction must then roll back. */
export async function takeUse(tx: Db, code: string): Promise<boolean> {
  const coupon = await findCode(tx, code);
  if (!coupon) return false;
  const hasUseLeft = or(isNull(coupons.maxUses), lt(coupons.uses, coupons.maxUses));
  const taken = await tx
    .update(coupons)
    .set({ uses: sql`${coupons.uses} + 1` })
    .where(and(eq(coupons.id, coupon.id), hasUseLeft))
    .returning({ id: coupons.id });
  if (taken.length === 0 || !coupon.isBatch) return taken.length > 0;
  const spent = await tx
    .update(singleUseCodes)
    .set({ isUsed: true })
    .where(and(eq(singleUseCodes.code, code), not(singleUseCodes.isUsed)))
    .returning({ code: singleUseCodes.code });
  return spent.length > 0;
}

export async function returnUse(tx: Db, code: string): Promise<void> {
  const coupon = await findCode(tx, code);
  if (!coupon) return;
  await tx
    .update(coupons)
    .set({ uses: sql`greatest(${coupons.uses} - 1, 0)` })
    .where(eq(coupons.id, coupon.id));
  if (coupon.isBatch)
    await tx.update(singleUseCodes).set({ isUsed: false }).where(eq(singleUseCodes.code, code));
}
