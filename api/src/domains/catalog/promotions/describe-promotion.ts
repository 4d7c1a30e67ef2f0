import type { Promotion } from '@afiya/contracts/backoffice/promotions';
import { formatMoment } from '../../../core/dubai-time';
import type { PromotionRow } from './promotion-tables';

const MAX_NAMED = 3;

export const countOf = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** "20% off Nahaar, Vitamins and 3 products". `listNames` are of its brands and categories. */
export function summaryOf(row: PromotionRow, listNames: string[], priceCount: number): string {
  if (row.basisPointsOff === null && !row.buyOneGetOne)
    return priceCount === 1
      ? 'A fixed price for 1 variant'
      : `Fixed prices for ${countOf(priceCount, 'variant')}`;
  const names = [...listNames, ...row.tags.map((tag) => `the tag ${tag}`)];
  const parts = [
    ...names.slice(0, MAX_NAMED),
    ...(names.length > MAX_NAMED ? [countOf(names.length - MAX_NAMED, 'more list')] : []),
    ...(row.productIds.length > 0 ? [countOf(row.productIds.length, 'product')] : []),
  ];
  const scope = row.wholeShop ? 'everything' : new Intl.ListFormat('en-GB').format(parts);
  const reward = row.basisPointsOff ? `${row.basisPointsOff / 100}% off` : 'Buy 1 Get 1 on';
  return `${reward} ${scope || 'lists that have been deleted'}`;
}

/** For the action log. */
export function describeTerms({ summary, starts_at, ends_at }: Promotion): string {
  const until = ends_at ? ` to ${formatMoment(new Date(ends_at))}` : '';
  return `${summary}, from ${formatMoment(new Date(starts_at))}${until}`;
}
