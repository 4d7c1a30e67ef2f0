// What the form tells a merchant of a code's terms. None of it prevents saving.
import type { CouponTerms } from '@afiya/contracts/backoffice/coupons';
import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import { EMIRATES } from '@afiya/contracts/cart-checkout/vocabulary';
import { toFils } from '@afiya/contracts/common/amounts';
import type { Db } from '../../../core/database/database';
import { DAY, dubaiDay, formatDate, later } from '../../../core/dubai-time';
import { formatAed } from '../../../core/money/format-money';
import { findPromotions, resolveScope } from '../../catalog';
import { quoteDelivery } from '../carts/price-cart';
import { deliveryRates } from '../delivery/delivery-rates';
import { amountOff, plainDiscount } from './coupon-terms';

const MOST_NAMED = 3;

const startOf = (day: string): Date => new Date(`${day}T00:00:00+04:00`);

function ownRemarks(terms: CouponTerms, shop: EditableSettings): (string | false)[] {
  const { percent_off: percent, max_uses: inAll, max_uses_per_customer: each } = terms;
  const [amount, least] = [toFils(terms.amount_off ?? 0), toFils(terms.min_total ?? 0)];
  const discount = plainDiscount(
    percent ? { basisPointsOff: toFils(percent) } : { amountOff: amount },
  );
  const smallest = { total: least - amountOff(discount, least), vat: 0 };
  const isFreeAnyway = EMIRATES.every(
    (emirate) => quoteDelivery(smallest, deliveryRates(shop, emirate)).standard.fee === 0,
  );
  return [
    percent === 100 && 'The goods that it covers will cost nothing.',
    amount > 0 &&
      amount >= least &&
      `Goods of up to ${formatAed(amount)} will cost nothing. A larger smallest cart prevents that.`,
    Boolean(terms.first_order_only && each && each > 1) &&
      `A customer has only one first order, so nobody can use it ${each} times.`,
    Boolean(inAll && each && each > inAll) &&
      `It has ${inAll} in all, so no customer can reach ${each} uses.`,
    Boolean(terms.free_delivery) &&
      isFreeAnyway &&
      'Standard delivery is free already for every cart that can use it, so it only waives express.',
  ];
}

async function promotionRemarks(db: Db, terms: CouponTerms, now: Date): Promise<string[]> {
  const from = new Date(
    Math.max(now.getTime(), startOf(terms.starts_on ?? '2000-01-01').getTime()),
  );
  // The day after the last that can be typed has a year that the database does not read.
  const hasEnd = terms.ends_on && terms.ends_on < '9999';
  const until = hasEnd ? later(startOf(terms.ends_on as string), DAY).toISOString() : undefined;
  const query = { from: from.toISOString(), until, per_page: MOST_NAMED };
  const { data, meta } = await findPromotions(db, query, now);
  const remarks = data.map(({ name, summary, buy_one_get_one }) => {
    const effect = buy_one_get_one
      ? 'A cart with one of its items takes no code.'
      : terms.excludes_reduced
        ? 'The code is not for the items that it reduces.'
        : 'On its items, the code comes off the reduced price.';
    return `It overlaps with ${name} (${summary}). ${effect}`;
  });
  const others = meta.total - data.length;
  return others > 0 ? [...remarks, `It overlaps with ${others} more under Promotions.`] : remarks;
}

export async function remarksOnCoupon(
  db: Db,
  terms: CouponTerms,
  shop: EditableSettings,
  now: Date,
): Promise<string[]> {
  await resolveScope(db, terms);
  if (terms.ends_on && terms.ends_on < dubaiDay(now))
    return [`Its last day, ${formatDate(terms.ends_on)}, has passed, so no cart can use it.`];
  return [
    ...ownRemarks(terms, shop).filter((remark) => remark !== false),
    ...(await promotionRemarks(db, terms, now)),
  ];
}
