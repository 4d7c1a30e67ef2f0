import type { CouponTerms } from '@afiya/contracts/backoffice/coupons';
import { missing, readAmount, readCount, readPercent } from '../../shared/forms/number-parsing';
import { scopeTerms, type Scope } from './coupon-scope';
import { daysOf } from './day-fields';

export type Kind = 'percent_off' | 'amount_off' | 'free_delivery';

function rewardOf(kind: Kind, values: Record<string, string>): CouponTerms {
  if (kind === 'free_delivery') return { free_delivery: true };
  const off = (kind === 'percent_off' ? readPercent : readAmount)(kind, values[kind]);
  return {
    [kind]: off || missing(kind, 'Say how much the code takes off'),
    free_delivery: Boolean(values.free_delivery),
  };
}

/** Throws an error at the first field that is missing or cannot be read. */
export function termsOf(kind: Kind, scope: Scope, values: Record<string, string>): CouponTerms {
  return {
    ...rewardOf(kind, values),
    min_total: readAmount('min_total', values.min_total),
    max_uses: readCount('max_uses', values.max_uses),
    max_uses_per_customer: readCount('max_uses_per_customer', values.max_uses_per_customer),
    ...daysOf(values),
    ...scopeTerms(scope),
    first_order_only: Boolean(values.first_order_only),
    excludes_reduced: Boolean(values.excludes_reduced),
    featured: Boolean(values.featured),
    paused: Boolean(values.paused),
  };
}
