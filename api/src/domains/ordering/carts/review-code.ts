import type { Db } from '../../../core/database/database';
import { productsWithin } from '../../catalog';
import type { CouponRow } from '../promotions/coupon-tables';
import {
  unknownCode,
  whyNotNow,
  type CodeRefusal,
  type CodeTerms,
} from '../promotions/coupon-terms';
import { findCode } from '../promotions/coupons';
import { limitReached, limitRefusal } from '../promotions/customer-limits';
import type { CartRow } from './cart-tables';

/**
 * The cart's code as `priceCart` takes it, or why its shopper cannot use it. Only the account's own
 * orders are looked at here, so a cart tells nobody about an address or a phone.
 */
export async function reviewCode(
  db: Db,
  { couponCode, hold, customerId, orderReference, refusedCode }: Partial<CartRow>,
  lines: { productId: number }[],
  now: Date,
): Promise<{ coupon: (CouponRow & CodeTerms) | null; refusal?: CodeRefusal }> {
  if (!couponCode) return { coupon: null };
  const found = await findCode(db, couponCode);
  if (!found) return { coupon: null, refusal: unknownCode(couponCode) };
  const coupon = { ...found, uses: found.uses - Number(hold?.couponCode === found.code) };
  const refusal = whyNotNow(coupon, now);
  if (refusal) return { coupon: null, refusal };

  const limit =
    refusedCode?.code === coupon.code
      ? refusedCode.limit
      : customerId && (await limitReached(db, coupon, { customerId }, orderReference));
  if (limit) return { coupon: null, refusal: limitRefusal(limit, coupon.code) };
  const among = lines.map(({ productId }) => productId);
  const productIds = coupon.scope ? await productsWithin(db, coupon.scope, among) : undefined;
  return { coupon: { ...coupon, productIds } };
}
