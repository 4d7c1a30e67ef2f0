import { formatAed } from '../../../core/money/format-money';
import type { CouponRow } from './coupon-tables';

/** Each term by its name, or null where the code has none. */
function termsOf(row: CouponRow): Record<string, string | null> {
  const { basisPointsOff, amountOff, minTotal, maxUses } = row;
  return {
    discount: `${amountOff === null ? `${(basisPointsOff ?? 0) / 100}%` : formatAed(amountOff)} off`,
    'minimum total': minTotal === null ? null : formatAed(minTotal),
    'uses allowed': maxUses === null ? null : String(maxUses),
    'first day': row.startsOn,
    'last day': row.endsOn,
  };
}

export function describeTerms(row: CouponRow): string {
  const { discount, ...conditions } = termsOf(row);
  const named = Object.entries(conditions).map(([name, value]) => value && `${name} ${value}`);
  return [discount, ...named, row.featured && 'featured', row.paused && 'paused']
    .filter(Boolean)
    .join(', ');
}

export function describeChanges(before: CouponRow, after: CouponRow): string {
  const old = termsOf(before);
  const changes = Object.entries(termsOf(after)).map(
    ([name, value]) =>
      value !== old[name] && `${name} from ${old[name] ?? 'none'} to ${value ?? 'none'}`,
  );
  if (after.featured !== before.featured)
    changes.push(after.featured ? 'featured' : 'no longer featured');
  if (after.paused !== before.paused) changes.push(after.paused ? 'paused' : 'resumed');
  return changes.filter(Boolean).join(', ') || 'nothing changed';
}
