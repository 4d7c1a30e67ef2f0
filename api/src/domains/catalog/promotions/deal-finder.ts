import { ancestorsIn, type TreeRow } from '../product-index/category-tree';
import type { IndexEntry } from '../product-index/index-entry';
import type { Deal } from './price-in-force';
import type { ScheduledPromotion } from './schedule';

/** Which of some promotions cover an entry of the index. `deals-in-sql.ts` does the same for carts. */
export interface DealFinder {
  /** Those for all its variants. One that covers it in two ways comes twice. */
  ofProduct(entry: IndexEntry): Deal[];
  /** The product's, with the variant's fixed prices. */
  ofVariant(variantId: number, ofProduct: Deal[]): Deal[];
}

function file<Key>(deals: Map<Key, Deal[]>, key: Key, deal: Deal): void {
  if (!deals.get(key)?.push(deal)) deals.set(key, [deal]);
}

/** Files them by what they name, so that a product costs a few look-ups however many there are. */
export function createDealFinder(
  promotions: readonly ScheduledPromotion[],
  categories: readonly TreeRow[],
): DealFinder {
  const everywhere: Deal[] = [];
  const byId = () => new Map<number, Deal[]>();
  const [byBrand, byCategory, byProduct, byVariant] = [byId(), byId(), byId(), byId()];
  const byTag = new Map<string, Deal[]>();
  const ancestorsOf = ancestorsIn(categories);
  const under = new Map(categories.map(({ id }) => [id, [id]]));
  for (const { id } of categories)
    for (const above of ancestorsOf(id)) under.get(above.id)?.push(id);

  for (const each of promotions) {
    const { id, name, basisPointsOff, buyOneGetOne } = each;
    const period = { startsAt: each.startsAt.getTime(), endsAt: each.endsAt?.getTime() ?? null };
    const deal = { id, name, basisPointsOff, buyOneGetOne, ...period };
    if (each.wholeShop) everywhere.push(deal);
    for (const key of each.brandIds) file(byBrand, key, deal);
    for (const key of each.categoryIds.flatMap((top) => under.get(top) ?? []))
      file(byCategory, key, deal);
    for (const key of each.productIds) file(byProduct, key, deal);
    for (const key of each.tags) file(byTag, key, deal);
    for (const [key, fixedPrice] of each.prices) file(byVariant, key, { ...deal, fixedPrice });
  }

  return {
    ofProduct({ product, hiddenCategoryIds, tags }) {
      const found = [...everywhere];
      const add = (deals?: Deal[]) => deals && found.push(...deals);
      add(byBrand.get(product.brand.id));
      add(byProduct.get(product.id));
      for (const { id } of product.categories) add(byCategory.get(id));
      for (const id of hiddenCategoryIds ?? []) add(byCategory.get(id));
      if (byTag.size > 0) for (const slug of tags.keys()) add(byTag.get(slug));
      return found;
    },
    ofVariant: (variantId, ofProduct) => byVariant.get(variantId)?.concat(ofProduct) ?? ofProduct,
  };
}
