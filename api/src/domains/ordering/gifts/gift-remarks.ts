// What the form tells a merchant of a gift's terms. None of it prevents saving.
import { formatDate } from '../../../core/dubai-time';
import { formatAed } from '../../../core/money/format-money';
import { nameOf, type Offer } from '../../catalog';
import type { GiftRow } from './gift-tables';

type Terms = Omit<GiftRow, 'id'> & { id?: number };

function shareADay(a: Terms, b: Terms, today: string): boolean {
  const first = [today, a.startsOn ?? today, b.startsOn ?? today].sort()[2] as string;
  return [a.endsOn, b.endsOn].every((last) => !last || last >= first);
}

function meeting(gift: Terms, other: GiftRow, name: string): string {
  const from = formatAed(other.minTotal);
  if (other.minTotal > gift.minTotal) return `Carts of ${from} or more get ${name} instead.`;
  if (other.minTotal < gift.minTotal)
    return `It takes the place of ${name}, which is free from ${from}.`;
  return other.id < (gift.id ?? Infinity)
    ? `${name} is free from the same total, so this one is given only once that has run out.`
    : `${name} is free from the same total, and is given only once this one has run out.`;
}

export function remarksOnGift(
  gift: Terms,
  all: GiftRow[],
  offers: Map<number, Offer>,
  today: string,
): string[] {
  const offer = offers.get(gift.variantId);
  if (!offer) return ['Its product is a draft, so no cart gets it.'];
  if (gift.endsOn && gift.endsOn < today)
    return [`Its last day, ${formatDate(gift.endsOn)}, has passed, so no cart gets it.`];
  const overlaps = all.flatMap((other) => {
    const theirs = offers.get(other.variantId);
    const meets = other.id !== gift.id && !other.paused && shareADay(gift, other, today);
    return theirs && meets ? [meeting(gift, other, nameOf(theirs))] : [];
  });
  const { available, unitPrice } = offer;
  return [
    available === null && 'Its stock sets no limit, so it will not run out.',
    available !== null &&
      available <= 0 &&
      'It is out of stock, so no cart gets it until there is more.',
    unitPrice >= gift.minTotal &&
      `It sells for ${formatAed(unitPrice)}, which is all that a cart must come to, or more.`,
    ...overlaps,
  ].filter((remark) => remark !== false);
}
