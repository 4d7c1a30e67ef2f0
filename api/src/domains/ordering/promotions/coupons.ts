import { and, eq, inArray, isNull, lt, or, sql } from 'drizzle-orm';
import type { CouponTerms, NewCoupon } from '@afiya/contracts/backoffice/coupons';
import { toFils } from '@afiya/contracts/common/amounts';
import type { Db } from '../../../core/database/database';
import { withLatinDigits } from '../../../core/digits';
import { coupons, type CouponRow } from './coupon-tables';

const normalise = (code: string) => withLatinDigits(code).trim().toUpperCase();
const hundredths = (value: number | null | undefined) => (value ? toFils(value) : null);

function columnsOf(terms: CouponTerms) {
  return {
    basisPointsOff: hundredths(terms.percent_off),
    amountOff: hundredths(terms.amount_off),
    minTotal: hundredths(terms.min_total),
    maxUses: terms.max_uses ?? null,
    startsOn: terms.starts_on ?? null,
    endsOn: terms.ends_on ?? null,
    featured: terms.featured ?? false,
    paused: terms.paused ?? false,
  };
}

/** Null when the code is taken. */
export async function addCoupon(
  db: Db,
  coupon: NewCoupon & { demo?: boolean },
): Promise<CouponRow | null> {
  const [row] = await db
    .insert(coupons)
    .values({ code: normalise(coupon.code), ...columnsOf(coupon), demo: coupon.demo })
    .onConflictDoNothing()
    .returning();
  return row ?? null;
}

export async function replaceTerms(
  db: Db,
  code: string,
  terms: CouponTerms,
): Promise<CouponRow | null> {
  const [row] = await db
    .update(coupons)
    .set(columnsOf(terms))
    .where(eq(coupons.code, normalise(code)))
    .returning();
  return row ?? null;
}

export async function removeDemoCoupons(db: Db): Promise<number> {
  return (await db.delete(coupons).where(eq(coupons.demo, true)).returning()).length;
}

export async function findCoupon(db: Db, code: string): Promise<CouponRow | null> {
  const [row] = await db
    .select()
    .from(coupons)
    .where(eq(coupons.code, normalise(code)));
  return row ?? null;
}

/** Locks in one order everywhere, so that two checkouts cannot wait for each other. */
export async function lockCoupons(tx: Db, codes: string[]): Promise<void> {
  if (codes.length === 0) return;
  await tx
    .select({ id: coupons.id })
    .from(coupons)
    .where(inArray(coupons.code, codes))
    .orderBy(coupons.id)
    .for('no key update');
}

/** False when no use is left. */
export async function takeUse(tx: Db, code: string): Promise<boolean> {
  const hasUseLeft = or(isNull(coupons.maxUses), lt(coupons.uses, coupons.maxUses));
  const taken = await tx
    .update(coupons)
    .set({ uses: sql`${coupons.uses} + 1` })
    .where(and(eq(coupons.code, code), hasUseLeft))
    .returning({ id: coupons.id });
  return taken.length > 0;
}

export async function returnUse(tx: Db, code: string): Promise<void> {
  await tx
    .update(coupons)
    .set({ uses: sql`greatest(${coupons.uses} - 1, 0)` })
    .where(eq(coupons.code, code));
}
