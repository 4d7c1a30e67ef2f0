import { productPath } from '@afiya/contracts/catalog/paths';
import type { Media, Product, Variant } from '@afiya/contracts/catalog/product';
import { formatDubaiDate, joinParts, t } from '@afiya/shared-ui';
import { pricesOf, type Prices } from '../../entities/product/product-prices';

const LOW_STOCK = 5;

/** A variant as the product page shows it. */
export interface Choice extends Prices {
  id: number;
  slug: string;
  value: string;
  sku: string;
  gtin?: string;
  path: string;
  /** The product's name, with the variant's when there are several. */
  title: string;
  media: Media[];
  buyOneGetOne: boolean;
  /** What the price includes, and any offer. */
  priceNote: string;
  /** The last day in Dubai of a promotion's price. */
  lastDay?: string;
  /** Of the batch that the shopper would get. */
  bestBefore?: string;
  shortDated?: number;
  soldOut: boolean;
  stockLabel: string;
}

function stockLabel({ stock, short_dated }: Variant): string {
  if (stock <= 0) return t('Out of stock');
  if (short_dated)
    return t('{count, plural, other {#}} left at this price', { count: short_dated });
  return stock <= LOW_STOCK
    ? t('Only {count, plural, other {#}} left in stock', { count: stock })
    : t('In stock');
}

function priceNote({ zero_rated }: Product, { buy_one_get_one }: Variant): string {
  if (zero_rated)
    return buy_one_get_one ? t('No VAT. Every second one is free.') : t('No VAT on this product');
  return buy_one_get_one ? t('VAT included. Every second one is free.') : t('VAT included');
}

const DUBAI_OFFSET_MS = 4 * 3_600_000;

const lastDayOf = (end: string): string =>
  new Date(Date.parse(end) - 1 + DUBAI_OFFSET_MS).toISOString().slice(0, 10);

export function toChoice(product: Product, variant: Variant): Choice {
  const { id, slug, value, sku, gtin, media, stock } = variant;
  const prices = pricesOf(variant);
  const hasSiblings = product.variants.length > 1;
  return {
    ...prices,
    id,
    slug,
    value,
    sku,
    gtin,
    path: productPath(product.slug, hasSiblings ? slug : undefined),
    title: hasSiblings && value ? joinParts([product.name, value]) : product.name,
    media,
    buyOneGetOne: variant.buy_one_get_one,
    priceNote: priceNote(product, variant),
    lastDay: variant.discount_ends_at && lastDayOf(variant.discount_ends_at),
    bestBefore:
      variant.best_before &&
      t('Best before {date}', { date: formatDubaiDate(variant.best_before) }),
    shortDated: variant.short_dated,
    soldOut: stock <= 0,
    stockLabel: stockLabel(variant),
  };
}
