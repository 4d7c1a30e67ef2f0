import type { PromotionOutlook } from '@afiya/contracts/backoffice/promotions';
import { formatMoment } from '../../../core/dubai-time';
import { formatAed } from '../../../core/money/format-money';
import { columnsOf } from '../listing/filter-columns';
import type { IndexEntry, Offer } from '../product-index/index-entry';
import type { ProductIndex } from '../product-index/product-index';
import { createDealFinder } from './deal-finder';
import { countOf } from './describe-promotion';
import { priceUnder, type Deal } from './price-in-force';
import type { ScheduledPromotion } from './schedule';

const MAX_OVERLAPS_TOLD = 5;
/** More than this is more often a slip than a plan. */
const STEEP_SHARE = 0.7;

/** The products that two promotions share, and whose price is ever the lower. */
interface Overlap {
  other: Deal;
  products: Set<number>;
  isEverLower: boolean;
  isEverHigher: boolean;
}

const endOf = ({ endsAt }: ScheduledPromotion): number => endsAt?.getTime() ?? Infinity;

function exampleOf({ product }: IndexEntry, offer: Offer, deal: Deal): string {
  const { value } = product.variants.find(({ id }) => id === offer.variantId) ?? {};
  const name = value ? `${product.name} (${value})` : product.name;
  return deal.buyOneGetOne
    ? `Two of ${name} cost ${formatAed(offer.price)}.`
    : `${name} goes from ${formatAed(offer.regularPrice)} to ${formatAed(priceUnder(deal, offer.regularPrice))}.`;
}

function outcomeOf(draft: ScheduledPromotion, { other, isEverLower, isEverHigher }: Overlap) {
  if (draft.buyOneGetOne && other.buyOneGetOne)
    return 'Every second unit is still the only free one.';
  if (draft.buyOneGetOne || other.buyOneGetOne)
    return 'Shoppers get both: the lower price, and every second unit free.';
  if (isEverLower && isEverHigher) return 'Each gets the lower of the two prices.';
  if (isEverLower) return 'This one’s price is lower, so it applies. They do not add up.';
  return isEverHigher
    ? 'Its price is lower, so this one changes nothing for them meanwhile.'
    : 'Both give the same price. They do not add up.';
}

function tellOverlap(draft: ScheduledPromotion, overlap: Overlap): string {
  const { other, products } = overlap;
  const from = formatMoment(new Date(Math.max(draft.startsAt.getTime(), other.startsAt)));
  const end = Math.min(endOf(draft), other.endsAt ?? Infinity);
  const until = end === Infinity ? '' : ` to ${formatMoment(new Date(end))}`;
  return `“${other.name}” also covers ${countOf(products.size, 'product')} from ${from}${until}. ${outcomeOf(draft, overlap)}`;
}

/** One pass over the live products, comparing the draft with all else that prices them. */
function survey(productIndex: ProductIndex, draft: ScheduledPromotion, now: Date) {
  const begin = Math.max(draft.startsAt.getTime(), now.getTime());
  const rivals = productIndex
    .schedule()
    .all.filter(
      (each) =>
        each.id !== draft.id && each.startsAt.getTime() < endOf(draft) && endOf(each) > begin,
    );
  const categories = productIndex.rows('categories');
  const [own, others] = [
    createDealFinder([draft], categories),
    createDealFinder(rivals, categories),
  ];
  const [covered, markedDown, steep] = [new Set<number>(), new Set<number>(), new Set<number>()];
  const overlaps = new Map<number, Overlap>();
  let example: string | null = null;

  for (const entry of productIndex.featured()) {
    const { id } = entry.product;
    const forProduct = own.ofProduct(entry);
    for (const offer of entry.offers) {
      const [deal] = own.ofVariant(offer.variantId, forProduct);
      if (!deal) continue;
      const price = priceUnder(deal, offer.regularPrice);
      covered.add(id);
      example ??= exampleOf(entry, offer, deal);
      if (offer.reduced && offer.price <= price) markedDown.add(id);
      if (price < offer.regularPrice * (1 - STEEP_SHARE)) steep.add(id);
      for (const other of others.ofVariant(offer.variantId, others.ofProduct(entry))) {
        const overlap = overlaps.get(other.id) ?? {
          other,
          products: new Set(),
          isEverLower: false,
          isEverHigher: false,
        };
        overlaps.set(other.id, overlap);
        overlap.products.add(id);
        overlap.isEverLower ||= price < priceUnder(other, offer.regularPrice);
        overlap.isEverHigher ||= price > priceUnder(other, offer.regularPrice);
      }
    }
  }
  return { covered, markedDown, steep, example, overlaps: [...overlaps.values()] };
}

/** What a promotion would do to the catalogue as it is, in sentences for its form. */
export function outlookOf(
  productIndex: ProductIndex,
  draft: ScheduledPromotion,
  { now, isRunning }: { now: Date; isRunning: boolean },
): PromotionOutlook {
  const { covered, markedDown, steep, example, overlaps } = survey(productIndex, draft, now);
  const { rowsOf } = columnsOf(productIndex);
  const unused = draft.tags.filter((slug) => rowsOf(`tag ${slug}`).length === 0);
  const untold = overlaps.length - MAX_OVERLAPS_TOLD;
  const remarks = [
    !isRunning &&
      draft.startsAt <= now &&
      'Its start has passed, so it begins as soon as you save.',
    covered.size === 0 && 'It covers no live product yet, so shoppers would see no change.',
    unused.length > 0 && `No live product has the tag ${unused.join(' or ')} yet.`,
    steep.size > 0 &&
      `It takes more than ${STEEP_SHARE * 100}% off ${countOf(steep.size, 'product')}. Check the figure.`,
    markedDown.size > 0 &&
      (draft.buyOneGetOne
        ? `The sale price of ${countOf(markedDown.size, 'product')} applies as well as the free unit.`
        : `The sale price of ${countOf(markedDown.size, 'product')} is already as low or lower, and stays.`),
    ...overlaps
      .sort((a, b) => b.products.size - a.products.size)
      .slice(0, MAX_OVERLAPS_TOLD)
      .map((overlap) => tellOverlap(draft, overlap)),
    untold > 0 &&
      `It overlaps with ${countOf(untold, 'more promotion')}. The lowest price applies.`,
    draft.buyOneGetOne && 'A cart that holds one of these products takes no promo code.',
  ];
  return { products: covered.size, example, remarks: remarks.filter((each) => each !== false) };
}
