import { and, eq } from 'drizzle-orm';
import {
  createCoupon,
  deleteCoupon,
  listCoupons,
  updateCoupon,
  type ManagedCoupon,
} from '@afiya/contracts/backoffice/coupons';
import { getFeaturedCoupons, type Coupon } from '@afiya/contracts/cart-checkout/coupons';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { Core } from '../../../core/core';
import { notFound, Refusal } from '../../../core/http/refusal';
import { coupons, type CouponRow } from './coupon-tables';
import { whyNotNow } from './coupon-terms';
import { addCoupon, findCoupon, replaceTerms } from './coupons';
import { describeChanges, describeTerms } from './describe-coupon';

function forShoppers(row: CouponRow): Coupon {
  return {
    code: row.code,
    percent_off: row.basisPointsOff === null ? null : row.basisPointsOff / 100,
    amount_off: row.amountOff === null ? null : fromFils(row.amountOff),
    min_total: row.minTotal === null ? null : fromFils(row.minTotal),
    ends_on: row.endsOn,
  };
}

function forOperators(row: CouponRow, now: Date): ManagedCoupon {
  const { startsOn, maxUses, uses, featured } = row;
  const state = (whyNotNow(row, now)?.code.replace('coupon_', '') ??
    'active') as ManagedCoupon['state'];
  return { ...forShoppers(row), starts_on: startsOn, max_uses: maxUses, uses, featured, state };
}

export function serveCoupons({ routes, db, clock }: Core): void {
  routes.serve(getFeaturedCoupons, async () => {
    const rows = await db
      .select()
      .from(coupons)
      .where(eq(coupons.featured, true))
      .orderBy(coupons.id);
    return { data: rows.filter((row) => !whyNotNow(row, clock.now())).map(forShoppers) };
  });

  routes.serve(listCoupons, async () => ({
    data: (await db.select().from(coupons).orderBy(coupons.id)).map((row) =>
      forOperators(row, clock.now()),
    ),
  }));

  routes.serveInTransaction(createCoupon, async ({ tx, body, logAs }) => {
    const row = await addCoupon(tx, body);
    const message = `The code ${body.code} exists already`;
    if (!row) throw new Refusal(409, 'coupon_exists', message, { code: [message] });
    logAs(`Created the code ${row.code}: ${describeTerms(row)}`);
    return { data: forOperators(row, clock.now()) };
  });

  routes.serve(updateCoupon, async ({ params, body, logAs }) => {
    const before = await findCoupon(db, params.code);
    const row = await replaceTerms(db, params.code, body);
    if (!before || !row) throw notFound(`There is no code ${params.code}`);
    logAs(`Edited the code ${row.code}: ${describeChanges(before, row)}`);
    return { data: forOperators(row, clock.now()) };
  });

  routes.serve(deleteCoupon, async ({ params, logAs }) => {
    const row = await findCoupon(db, params.code);
    if (!row) throw notFound(`There is no code ${params.code}`);
    // Cancelling an order gives its use back, which must not go to a later code of the same name.
    const gone = await db
      .delete(coupons)
      .where(and(eq(coupons.id, row.id), eq(coupons.uses, 0)))
      .returning();
    if (gone.length === 0)
      throw new Refusal(409, 'coupon_in_use', `Orders have used ${row.code}. Pause it instead`);
    logAs(`Deleted the code ${row.code}`);
    return {};
  });
}
