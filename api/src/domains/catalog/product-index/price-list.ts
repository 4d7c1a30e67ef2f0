import { LRUCache } from 'lru-cache';
import type { Product } from '@afiya/contracts/catalog/product';
import { fromFils } from '@afiya/contracts/common/amounts';
import { vatOnGoods } from '../../../core/money/vat';
import type { DealFinder } from '../promotions/deal-finder';
import { priceInForce } from '../promotions/price-in-force';
import type { IndexEntry, Offer } from './index-entry';
import { inShownOrder } from './to-index-entry';

/** About as many as the cached lists show. */
const PROMOTED_KEPT = 5000;

/** The prices in force between one start or end of a promotion and the next. Entries hold only their own. */
export interface PriceList {
  offersOf(entry: IndexEntry): IndexEntry['offers'];
  /** The entry as shoppers get it. Only the latest are kept, so that a promotion copies no catalogue. */
  of(entry: IndexEntry): IndexEntry;
  /** A value that is kept until these prices end, or the index is rearranged. */
  arranged<Value>(key: string, work: () => Value): Value;
}

export function createPriceList(deals: DealFinder, arranged: PriceList['arranged']): PriceList {
  function offersOf(entry: IndexEntry): IndexEntry['offers'] {
    const forProduct = deals.ofProduct(entry);
    const offers = entry.offers.map((own): Offer => {
      const { variantId, regularPrice, inStock } = own;
      const found = priceInForce(own, deals.ofVariant(variantId, forProduct));
      const { price, buyOneGetOne, pricedBy } = found;
      if (!pricedBy && !found.freeUnitsBy) return own;
      const reduced = price < regularPrice;
      return { variantId, price, regularPrice, reduced, buyOneGetOne, inStock, pricedBy };
    });
    const isOwn = offers.every((offer, at) => offer === entry.offers[at]);
    return isOwn ? entry.offers : (offers.sort(inShownOrder) as IndexEntry['offers']);
  }

  // Writing a date anew for each variant would add half to the cost of pricing it.
  const endTexts = new Map<number, string>();
  function endTextOf(end: number): string | undefined {
    if (!endTexts.has(end)) endTexts.set(end, new Date(end).toISOString());
    return endTexts.get(end);
  }

  function withOffers(entry: IndexEntry, offers: IndexEntry['offers']): IndexEntry {
    const variants = entry.product.variants.map((variant) => {
      const offer = offers.find(({ variantId }) => variantId === variant.id) as Offer;
      // Every field is there already: V8 is slow to add one to a copy, and to write that copy out.
      const promoted = { ...variant };
      promoted.buy_one_get_one = offer.buyOneGetOne;
      if (!offer.pricedBy) return promoted;
      const { endsAt } = offer.pricedBy;
      const vat = vatOnGoods(offer.price, { zeroRated: entry.product.zero_rated });
      promoted.discounted_price = fromFils(offer.price - vat);
      promoted.vat = fromFils(vat);
      promoted.discount_ends_at = endsAt === null ? undefined : endTextOf(endsAt);
      if (promoted.short_dated) promoted.short_dated = undefined;
      return promoted;
    });
    return { ...entry, offers, product: { ...entry.product, variants } };
  }

  // By its product, which is replaced whenever anything in the entry changes.
  const kept = new LRUCache<Product, IndexEntry>({ max: PROMOTED_KEPT });
  function of(entry: IndexEntry): IndexEntry {
    const known = kept.get(entry.product);
    if (known) return known;
    const offers = offersOf(entry);
    if (offers === entry.offers) return entry;
    const promoted = withOffers(entry, offers);
    kept.set(entry.product, promoted);
    return promoted;
  }

  return { offersOf, of, arranged };
}
