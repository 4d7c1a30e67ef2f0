import type { Item } from '@afiya/contracts/cart-checkout/cart';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { sql, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { statement } from '../../../core/database/prepared-statement';
import { dubaiDay } from '../../../core/dubai-time';
import { sum } from '../../../core/money/allocation';
import type { Line, LinePrice } from '../../../core/money/priced-line';
import { vatOnGoods } from '../../../core/money/vat';
import { stockBatches, type Batch } from '../batches/batch-tables';
import { markdownPrice } from '../batches/markdown';
import { unitsOfShare, type Share } from '../batches/shares';
import { brands, categories, media, productCategories, products } from '../catalog-tables';
import { currentVariants } from '../current-variants';
import { dealsAmong, selectDeals, type PossibleDeal } from '../promotions/deals-in-sql';
import { priceInForce, type Deal } from '../promotions/price-in-force';
import { inLocale } from '../translations/in-locale';

/** What a line is called and looks like. An order keeps its own copy. */
export interface Labels {
  productId: number;
  productName: string;
  productSlug: string;
  brandName: string;
  categoryNames: string[];
  sku: string;
  variantValue: string;
  variantSlug: string;
  imageUrl: string | null;
  /** Each is empty until it is translated. A copy from before the shop had Arabic has none. */
  productNameAr?: string;
  brandNameAr?: string;
  categoryNamesAr?: string[];
  variantValueAr?: string;
}

/** A variant on sale, at the price in force. */
export interface Offer extends Labels, Omit<Line, 'quantity'> {
  /** Null when there is no limit. */
  available: number | null;
  /** In fils. Set only when `unitPrice` is below it, by a markdown or a promotion. */
  regularPrice?: number;
  /** The one that set the price or, failing that, the Buy 1 Get 1. */
  promotion?: { id: number; name: string };
  /** The one that gave the Buy 1 Get 1, which is also `promotion` unless another set the price. */
  freeUnitsPromotion?: { id: number; name: string };
  /** Set while the price is a batch's markdown: its date, and the units that can be had at that price. */
  shortDate?: string;
  shortUnits?: number;
}

type BatchInStock = Pick<Batch, 'id' | 'quantity' | 'expiresOn' | 'markdownPercent'> & {
  isTooOld: boolean;
};

interface OfferRow extends Offer {
  batches: BatchInStock[] | null;
  regularPrice: number;
  deals: PossibleDeal[] | null;
  labels: string[];
}

const namesOfCategories = (name: SQLWrapper) => sql`array(
  select ${name} from ${productCategories}
  join ${categories} on ${categories.id} = ${productCategories.categoryId}
  where ${productCategories.productId} = ${products.id}
  order by ${productCategories.position}, ${categories.id})`;

// A batch that a cart's own unpaid order has emptied is still the one that the cart would get.
const batchesInStock = sql`(
  select json_agg(json_build_object(
      'id', ${stockBatches.id},
      'quantity', ${stockBatches.quantity},
      'expiresOn', ${stockBatches.expiresOn},
      'markdownPercent', ${stockBatches.markdownPercent},
      'isTooOld', ${stockBatches.sellUntil} < ${sql.placeholder('today')}::date)
    order by ${stockBatches.expiresOn}, ${stockBatches.id})
  from ${stockBatches}
  where ${stockBatches.variantId} = ${currentVariants.id} and ${stockBatches.isOnSale}
    and (${stockBatches.quantity} > 0
      or ${stockBatches.id} = any((select ${sql.placeholder('heldBatchIds')}::integer[])::integer[])))`;

// The ids are behind a subquery, or PostgreSQL would plan anew for each length of list.
const selectOffers = statement<OfferRow>(
  'offers',
  sql`select
      ${currentVariants.id} as "variantId",
      coalesce(${currentVariants.reducedPrice}, ${currentVariants.shelfPrice}) as "unitPrice",
      ${currentVariants.shelfPrice} as "regularPrice",
      ${currentVariants.buyOneGetOne} as "buyOneGetOne",
      ${products.zeroRated} as "zeroRated",
      ${selectDeals(currentVariants.id, sql.placeholder('now'))} as deals,
      ${products.dietary} || ${products.tags} as labels,
      ${batchesInStock} as batches,
      case when not ${currentVariants.oversell} then ${currentVariants.stock} end as available,
      ${currentVariants.sku} as sku,
      ${currentVariants.value} as "variantValue",
      ${currentVariants.slug} as "variantSlug",
      ${products.id} as "productId",
      ${products.name} as "productName",
      ${products.slug} as "productSlug",
      ${brands.name} as "brandName",
      ${products.nameAr} as "productNameAr",
      ${brands.nameAr} as "brandNameAr",
      ${currentVariants.valueAr} as "variantValueAr",
      ${namesOfCategories(categories.name)} as "categoryNames",
      ${namesOfCategories(categories.nameAr)} as "categoryNamesAr",
      (select ${media.url} from ${media}
        where ${media.productId} = ${products.id}
          and (${media.variantId} is null or ${media.variantId} = ${currentVariants.id})
        order by ${media.variantId} nulls last, ${media.position}, ${media.id} limit 1) as "imageUrl"
    from ${currentVariants}
    join ${products} on ${products.id} = ${currentVariants.productId}
    join ${brands} on ${brands.id} = ${products.brandId}
    where ${currentVariants.id} = any((select ${sql.placeholder('variantIds')}::integer[])::integer[])
      and ${products.status} = 'live'`,
);

const named = (deal?: Deal) => deal && { id: deal.id, name: deal.name };

interface Needs {
  /** What the cart's unpaid order has of each batch. */
  held?: Share[];
  /** For a buyer whose quantities are not to be cut: a markdown applies only if its batch has them all. */
  wanted?: Pick<Line, 'variantId' | 'quantity'>[];
}

function toOffer(row: OfferRow, { held = [], wanted }: Needs): Offer {
  const { deals, labels, batches, regularPrice, zeroRated, ...own } = row;
  const first = batches?.find(({ isTooOld }) => !isTooOld);
  const units = first ? first.quantity + unitsOfShare(held, first.id) : 0;
  const isEnough =
    units >= (wanted?.find(({ variantId }) => variantId === own.variantId)?.quantity ?? 0);
  const markdown = markdownPrice(isEnough ? first : undefined, regularPrice);
  const { price, buyOneGetOne, pricedBy, freeUnitsBy } = priceInForce(
    { regularPrice, price: Math.min(own.unitPrice, markdown), buyOneGetOne: own.buyOneGetOne },
    dealsAmong(deals, labels),
  );
  const short = markdown < own.unitPrice && !pricedBy ? first : undefined;
  // The sweep takes these out of the stock within a minute.
  const tooOld = sum(batches?.map(({ isTooOld, quantity }) => (isTooOld ? quantity : 0)) ?? []);

  return {
    ...own,
    unitPrice: price,
    available: own.available === null ? null : own.available - tooOld,
    shortDate: short?.expiresOn,
    shortUnits: short && units,
    zeroRated: zeroRated || undefined,
    buyOneGetOne,
    regularPrice: price < regularPrice ? regularPrice : undefined,
    promotion: named(pricedBy ?? freeUnitsBy),
    freeUnitsPromotion: named(freeUnitsBy),
  };
}

/** At the prices in force at `now`. Drafts and deleted variants are left out. */
export async function readOffers(
  db: Db,
  variantIds: number[],
  now: Date,
  needs: Needs = {},
): Promise<Map<number, Offer>> {
  if (variantIds.length === 0) return new Map();
  const rows = await selectOffers(db, {
    variantIds,
    now: now.toISOString(),
    today: dubaiDay(now),
    heldBatchIds: needs.held?.flatMap(({ id }) => id ?? []) ?? [],
  });
  return new Map(rows.map((row) => [row.variantId, toOffer(row, needs)]));
}

/** The line as a shopper reads it. Never store it: it has lost its English. */
export function labelsIn<Named extends Labels>(locale: Locale, line: Named): Named {
  if (locale === 'en') return line;
  return {
    ...line,
    productName: inLocale(locale, line.productName, line.productNameAr),
    brandName: inLocale(locale, line.brandName, line.brandNameAr),
    variantValue: inLocale(locale, line.variantValue, line.variantValueAr),
    categoryNames: line.categoryNames.map((name, at) =>
      inLocale(locale, name, line.categoryNamesAr?.[at]),
    ),
  };
}

export function nameOf(line: Labels, locale: Locale = 'en'): string {
  const { productName, variantValue } = labelsIn(locale, line);
  return variantValue ? `${productName} (${variantValue})` : productName;
}

export function viewItem(stored: Labels & Line & LinePrice, locale: Locale): Item {
  const line = labelsIn(locale, stored);
  const unitVat = vatOnGoods(line.unitPrice, line);
  return {
    quantity: line.quantity,
    variant: {
      id: line.variantId,
      sku: line.sku,
      value: line.variantValue,
      slug: line.variantSlug,
      media: line.imageUrl ? [{ url: line.imageUrl }] : [],
    },
    product: {
      id: line.productId,
      name: line.productName,
      slug: line.productSlug,
      brand_name: line.brandName,
      categories: line.categoryNames.map((name) => ({ name })),
    },
    price: fromFils(line.unitPrice - unitVat),
    vat: fromFils(unitVat),
    zero_rated: line.zeroRated,
    discount: fromFils(line.discount),
    total: fromFils(line.total),
    discounted_by_event: line.buyOneGetOne,
    gift_worth: line.gift && fromFils(line.gift.worth),
  };
}
