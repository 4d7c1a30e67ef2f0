// Every amount here is whole fils, VAT included.

/** What the merchant has set on a variant itself. */
export interface OwnTerms {
  regularPrice: number;
  /** Its markdown if it has one, and otherwise the regular price. */
  price: number;
  buyOneGetOne: boolean;
}

/** What one running promotion offers on one variant. */
export interface Deal {
  id: number;
  name: string;
  basisPointsOff: number | null;
  fixedPrice?: number | null;
  buyOneGetOne: boolean;
  /** Epoch milliseconds. */
  startsAt: number;
  endsAt: number | null;
}

export interface PriceInForce {
  price: number;
  buyOneGetOne: boolean;
  /** Each is set only if the variant's own terms would not have given as much. */
  pricedBy?: Deal;
  freeUnitsBy?: Deal;
}

/** A percentage is rounded half up, and leaves at least a fils to pay. */
export function priceLess(basisPoints: number, regularPrice: number): number {
  return Math.max(1, Math.floor((regularPrice * (10_000 - basisPoints) + 5000) / 10_000));
}

export function priceUnder(deal: Deal, regularPrice: number): number {
  if (deal.basisPointsOff === null) return deal.fixedPrice ?? regularPrice;
  return priceLess(deal.basisPointsOff, regularPrice);
}

/** Of two that give the same, the one that lasts longer counts, and then the older. */
function outlasts(deal: Deal, other: Deal): boolean {
  const [end, otherEnd] = [deal.endsAt ?? Infinity, other.endsAt ?? Infinity];
  return end === otherEnd ? deal.id < other.id : end > otherEnd;
}

/** The lowest of a variant's own price and its deals' applies. Reductions never add up. */
export function priceInForce(own: OwnTerms, deals: readonly Deal[]): PriceInForce {
  let { price } = own;
  let pricedBy: Deal | undefined;
  let freeUnitsBy: Deal | undefined;
  for (const deal of deals) {
    if (deal.buyOneGetOne) {
      if (!own.buyOneGetOne && (!freeUnitsBy || outlasts(deal, freeUnitsBy))) freeUnitsBy = deal;
      continue;
    }
    const offered = priceUnder(deal, own.regularPrice);
    if (offered < price || (offered === price && pricedBy && outlasts(deal, pricedBy))) {
      price = offered;
      pricedBy = deal;
    }
  }
  const buyOneGetOne = own.buyOneGetOne || freeUnitsBy !== undefined;
  return { price, buyOneGetOne, pricedBy, freeUnitsBy };
}
