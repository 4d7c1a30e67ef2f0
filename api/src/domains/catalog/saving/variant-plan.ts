import type { Batch } from '../batches/batch-tables';
import { unitsInShares } from '../batches/shares';
import type { variants } from '../catalog-tables';
import type { DatedSale } from '../promotions/imported-sales';
import { differences, type Edit } from './batching';
import type { VariantInput } from './product-input';
import { slugMaker } from './slugs';
import { pairVariants } from './variant-pairs';

export type StoredVariant = typeof variants.$inferSelect;
export type NewVariant = Omit<typeof variants.$inferInsert, 'id' | 'productId'>;

export interface VariantPlan {
  /** One for each input, in its order. */
  steps: (Edit<StoredVariant> | { added: NewVariant })[];
  /** In the same order. Undefined where the input does not say. */
  datedSales: (DatedSale | null | undefined)[];
  count: number;
  hasUnpriced: boolean;
  notes: string[];
}

function pricesOf(input: VariantInput, stored?: StoredVariant) {
  if (input.regularPrice !== undefined || input.salePrice !== undefined) {
    const shelfPrice = input.regularPrice ?? stored?.shelfPrice ?? 0;
    const isLeftOut = input.salePrice === undefined || (input.salePrice ?? 0) > shelfPrice;
    const undated = input.saleDates ? null : input.salePrice;
    const sale = isLeftOut ? stored?.reducedPrice : undated;
    return { shelfPrice, reducedPrice: sale && sale < shelfPrice ? sale : null };
  }
  const price = input.price ?? stored?.reducedPrice ?? stored?.shelfPrice ?? 0;
  const storedFormer = stored && stored.reducedPrice !== null ? stored.shelfPrice : null;
  const former = input.formerPrice === undefined ? storedFormer : input.formerPrice;
  return former !== null && former > price
    ? { shelfPrice: former, reducedPrice: price }
    : { shelfPrice: price, reducedPrice: null };
}

function datedSaleOf({ salePrice, saleDates }: VariantInput, shelfPrice: number) {
  if (saleDates === undefined || (salePrice ?? 0) > shelfPrice) return undefined;
  return saleDates && salePrice && salePrice < shelfPrice
    ? { ...saleDates, price: salePrice }
    : null;
}

function stockOf({ counted, stock }: VariantInput, stored?: StoredVariant): number | null {
  return (counted ?? stored?.stock !== null) ? (stock ?? stored?.stock ?? null) : null;
}

function effectOnBatches(stock: number, batches: Batch[]): string {
  return stock < unitsInShares(batches.filter(({ isOnSale }) => isOnSale))
    ? 'Its new stock is less than its batches have, so units come off those that expire first'
    : 'It has batches, which stay as they are: only its undated units change';
}

/** What to write so that a product has these variants, or why it cannot be worked out. */
export function planVariants(
  inputs: VariantInput[],
  stored: StoredVariant[],
  partial = false,
  batches: Batch[] = [],
): VariantPlan | string {
  const pairs = pairVariants(inputs, stored);
  const isAmbiguous = inputs.length > 1 || stored.length > 0;
  if (isAmbiguous && inputs.some(({ value }, at) => !value && !pairs[at])) {
    return 'Its variants cannot be told apart: give each one its option values';
  }
  const slugFor = slugMaker(
    stored.map(({ slug }) => slug),
    'default',
  );
  const paired = new Set(pairs);
  const kept = stored.filter((variant) => !paired.has(variant));
  const notes: string[] = [];
  if (kept.length > 0 && inputs.length > 0 && !partial) {
    notes.push(
      `Variants that are not in the file were kept: ${kept.map(({ value }) => value).join(', ')}`,
    );
  }
  const prices = kept.map(({ shelfPrice, reducedPrice }) => reducedPrice ?? shelfPrice);
  let nextPosition = Math.max(-1, ...stored.map(({ position }) => position)) + 1;

  const steps = inputs.map((input, at) => {
    const match = pairs[at];
    const { sourceId, value, valueAr, sku, barcode, oversell, buyOneGetOne } = input;
    const fields = {
      sourceId,
      value,
      valueAr,
      sku,
      barcode,
      oversell,
      buyOneGetOne,
      ...pricesOf(input, match),
      stock: stockOf(input, match),
    };
    prices.push(fields.reducedPrice ?? fields.shelfPrice);
    const own = batches.filter(({ variantId }) => variantId === match?.id);
    if (own.length > 0 && fields.stock === null) {
      fields.stock = match?.stock ?? null;
      notes.push('It has batches, so its stock stays counted');
    } else if (fields.stock !== match?.stock && own.length > 0)
      notes.push(effectOnBatches(fields.stock ?? 0, own));
    if (typeof input.salePrice === 'number' && input.salePrice > fields.shelfPrice) {
      notes.push('Its sale price is above its regular price, so it was left out');
    }
    const leavesSale = input.salePrice === undefined && input.formerPrice === undefined;
    if (leavesSale && match?.reducedPrice && fields.reducedPrice === null) {
      notes.push('Its sale ends, because the new price leaves nothing off');
    }
    if (input.counted === undefined && input.stock && fields.stock === null) {
      notes.push('Its stock is not counted, so the quantity was left out');
    }
    // Only a complete list can say what order the variants come in.
    const position = kept.length === 0 && !partial ? at : (match?.position ?? nextPosition++);
    return match
      ? { stored: match, changes: differences(match, { ...fields, position }) }
      : { added: { ...fields, position, slug: slugFor(value ?? '') } };
  });
  return {
    steps,
    datedSales: inputs.map((input, at) =>
      datedSaleOf(input, pricesOf(input, pairs[at]).shelfPrice),
    ),
    count: prices.length,
    hasUnpriced: prices.includes(0),
    notes: [...new Set(notes)],
  };
}
