import { randomUUID } from 'node:crypto';
import { getCouponTerms } from '@afiya/contracts/cart-checkout/coupons';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { Core } from '../../../core/core';
import { invalidField } from '../../../core/http/refusal';
import { limitGuesses } from '../../../core/rate-limits/rate-limits';
import { unknownCode, whyNotNow } from '../promotions/coupon-terms';
import { findCode } from '../promotions/coupons';

/** For a code that waits for a cart. A miss counts as a guess, as it does when a code is applied. */
export function serveCodeTerms(core: Core): void {
  core.routes.serve(getCouponTerms, ({ body: { code }, request }) =>
    limitGuesses(core, 'code', { subject: randomUUID(), address: request.ip }, async () => {
      const coupon = await findCode(core.db, code);
      const refusal = coupon ? whyNotNow(coupon, core.clock.now()) : unknownCode(code);
      if (refusal) throw invalidField('code', refusal.message, refusal.code);
      return { min_total: coupon?.minTotal ? fromFils(coupon.minTotal) : null };
    }),
  );
}
