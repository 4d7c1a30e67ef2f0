import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { products } from '../catalog-tables';
import { labelsOf } from '../product-index/to-index-entry';
import { categoriesAndParents } from '../taxonomy/product-scope';
import type { Deal } from './price-in-force';
import { promotionPrices, promotions } from './promotion-tables';

/** `ifTagged` is set on one that covers the variant only if its product has one of these tags. */
export type PossibleDeal = Deal & { ifTagged: string[] | null };

const milliseconds = (instant: SQLWrapper) => sql`round(extract(epoch from ${instant}) * 1000)`;

/** For a query that has `products`: the variant's `PossibleDeal`s as JSON, or null for none. */
export function selectDeals(variantId: SQLWrapper, now: SQLWrapper): SQL {
  const isNamed = sql`(${promotionPrices.price} is not null
    or ${promotions.wholeShop}
    or ${products.brandId} = any(${promotions.brandIds})
    or ${products.id} = any(${promotions.productIds})
    or (cardinality(${promotions.categoryIds}) > 0
      and ${promotions.categoryIds} && ${categoriesAndParents}))`;
  return sql`(select json_agg(json_build_object(
      'id', ${promotions.id},
      'name', ${promotions.name},
      'basisPointsOff', ${promotions.basisPointsOff},
      'fixedPrice', ${promotionPrices.price},
      'buyOneGetOne', ${promotions.buyOneGetOne},
      'startsAt', ${milliseconds(promotions.startsAt)},
      'endsAt', ${milliseconds(promotions.endsAt)},
      'ifTagged', case when not ${isNamed} then ${promotions.tags} end))
    from ${promotions}
    left join ${promotionPrices} on ${promotionPrices.promotionId} = ${promotions.id}
      and ${promotionPrices.variantId} = ${variantId}
    where ${promotions.startsAt} <= ${now}::timestamptz
      and (${promotions.endsAt} > ${now}::timestamptz or ${promotions.endsAt} is null)
      and (cardinality(${promotions.tags}) > 0 or ${isNamed}))`;
}

/** Tags are matched here, since SQL cannot make their slugs. */
export function dealsAmong(possible: PossibleDeal[] | null, labels: string[]): Deal[] {
  if (!possible) return [];
  const slugs = labelsOf(labels);
  return possible.filter(({ ifTagged }) => ifTagged?.some((slug) => slugs.has(slug)) ?? true);
}
