import { eq } from 'drizzle-orm';
import { createCoupon, listCoupons, type ManagedCoupon } from '@afiya/contracts/backoffice/coupons';
import { getFeaturedCoupons, type Coupon } from '@afiya/contracts/cart-checkout/coupons';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { Core } from '../../core';
import { Refusal } from '../../http/refusal';
import { whyNotNow } from '../../money/code-terms';
import { addCoupon } from './coupons';
import { coupons, type CouponRow } from './tables';

function forShoppers(row: CouponRow): Coupon {
  return {
    code: row.code,
    percent_off: row.basisPointsOff === null ? null : row.basisPointsOff / 100,
    amount_off: row.amountOff === null ? null : fromFils(row.amountOff),
    min_total: row.minTotal === null ? null : fromFils(row.minTotal),
    ends_on: row.endsOn,
  };
}

function forOperators(row: CouponRow): ManagedCoupon {
  const { startsOn, maxUses, uses, featured } = row;
  return { ...forShoppers(row), starts_on: startsOn, max_uses: maxUses, uses, featured };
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
    data: (await db.select().from(coupons).orderBy(coupons.id)).map(forOperators),
  }));

  routes.serve(createCoupon, async ({ body }) => {
    const row = await addCoupon(db, body);
    if (row) return { data: forOperators(row) };
    const message = `The code ${body.code} exists already`;
    throw new Refusal(409, 'coupon_exists', message, { code: [message] });
  });
}
