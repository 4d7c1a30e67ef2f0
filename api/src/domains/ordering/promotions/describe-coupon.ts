import type { ManagedCoupon } from '@afiya/contracts/backoffice/coupons';
import { toFils } from '@afiya/contracts/common/amounts';
import type { Money } from '@afiya/contracts/common/money';
import { formatAed } from '../../../core/money/format-money';

const MOST_NAMED = 5;

const inWords = (money: Money | null) => money && formatAed(toFils(money.amount));

function coverOf({ covers }: ManagedCoupon): string | null {
  if (!covers) return null;
  const more = covers.length > MOST_NAMED ? ` and ${covers.length - MOST_NAMED} more` : '';
  return covers.slice(0, MOST_NAMED).join(', ') + more;
}

/** Each term by its name, or null where the code has none. */
function termsOf(coupon: ManagedCoupon): Record<string, string | number | null> {
  const off = inWords(coupon.amount_off) ?? (coupon.percent_off && `${coupon.percent_off}%`);
  return {
    discount: off && `${off} off`,
    'minimum total': inWords(coupon.min_total),
    'uses allowed': coupon.max_uses,
    'uses for each customer': coupon.max_uses_per_customer ?? null,
    'only for': coverOf(coupon),
    'first day': coupon.starts_on,
    'last day': coupon.ends_on,
  };
}

const switchesOf = (
  coupon: ManagedCoupon,
): [isOn: boolean | undefined, on: string, off: string][] => [
  [coupon.free_delivery, 'free delivery', 'no free delivery'],
  [coupon.first_order_only, 'first order only', 'for any order'],
  [coupon.excludes_reduced, 'not on reduced items', 'also on reduced items'],
  [coupon.featured, 'featured', 'no longer featured'],
  [coupon.state === 'paused', 'paused', 'resumed'],
];

export function describeTerms(coupon: ManagedCoupon): string {
  const { discount, ...conditions } = termsOf(coupon);
  const named = Object.entries(conditions).map(([name, value]) => value && `${name} ${value}`);
  return [discount, ...named, ...switchesOf(coupon).map(([isOn, on]) => isOn && on)]
    .filter(Boolean)
    .join(', ');
}

export function describeChanges(before: ManagedCoupon, after: ManagedCoupon): string {
  const [old, oldSwitches] = [termsOf(before), switchesOf(before)];
  const changes = Object.entries(termsOf(after)).map(
    ([name, value]) =>
      value !== old[name] && `${name} from ${old[name] ?? 'none'} to ${value ?? 'none'}`,
  );
  const switched = switchesOf(after).map(
    ([isOn, on, off], at) => isOn !== oldSwitches[at]?.[0] && (isOn ? on : off),
  );
  return [...changes, ...switched].filter(Boolean).join(', ') || 'nothing changed';
}
