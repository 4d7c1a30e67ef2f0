import type { ManagedCoupon } from '@afiya/contracts/backoffice/coupons';
import type { Coupon } from '@afiya/contracts/cart-checkout/coupons';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { Db } from '../../../core/database/database';
import type { Translator } from '../../../core/language/translator';
import { scopeNamer, type NamedScope } from '../../catalog';
import type { CouponRow } from './coupon-tables';
import { whyNotNow } from './coupon-terms';

/** The same words for everyone, so they say nothing of the reader. */
export function conditionsOf(row: CouponRow, t: Translator): string | undefined {
  const { firstOrderOnly, maxUsesPerCustomer: count } = row;
  const conditions = [
    firstOrderOnly
      ? t('First order only')
      : count &&
        t('{count, plural, one {Once per customer} other {# uses per customer}}', { count }),
    row.scope && t('Selected products'),
    row.excludesReduced && t('Not on reduced items'),
  ];
  return conditions.filter(Boolean).join(' · ') || undefined;
}

function offerOf(row: CouponRow): Coupon {
  return {
    code: row.code,
    percent_off: row.basisPointsOff === null ? null : row.basisPointsOff / 100,
    amount_off: row.amountOff === null ? null : fromFils(row.amountOff),
    min_total: row.minTotal === null ? null : fromFils(row.minTotal),
    ends_on: row.endsOn,
  };
}

export function forShoppers(row: CouponRow, t: Translator): Coupon {
  const offer = offerOf(row);
  return {
    ...offer,
    // Released remotes print the percentage wherever there is no amount.
    percent_off: offer.percent_off ?? (offer.amount_off ? null : 0),
    free_delivery: row.freeDelivery || undefined,
    conditions: conditionsOf(row, t),
  };
}

const EVERYTHING: NamedScope = { brands: [], categories: [], products: [] };

export async function forOperators(db: Db, rows: CouponRow[], now: Date): Promise<ManagedCoupon[]> {
  const named = await scopeNamer(
    db,
    rows.flatMap(({ scope }) => scope ?? []),
  );
  return rows.map((row) => {
    const { brands, categories, products } = row.scope ? named(row.scope) : EVERYTHING;
    return {
      ...offerOf(row),
      starts_on: row.startsOn,
      max_uses: row.maxUses,
      uses: row.uses,
      featured: row.featured,
      paused_because: (row.paused && row.imported?.pausedBecause) || undefined,
      state: (whyNotNow(row, now)?.code.replace('coupon_', '') ??
        'active') as ManagedCoupon['state'],
      max_uses_per_customer: row.maxUsesPerCustomer,
      first_order_only: row.firstOrderOnly,
      excludes_reduced: row.excludesReduced,
      free_delivery: row.freeDelivery,
      brands: brands.map(({ slug }) => slug),
      categories: categories.map(({ slug }) => slug),
      product_ids: products.map(({ id }) => id),
      products,
      covers: row.scope
        ? [...brands, ...categories, ...products].map(({ name }) => name)
        : undefined,
      batch_size: row.isBatch ? (row.maxUses ?? 0) : undefined,
    };
  });
}
