import type { variants } from '../tables';
import type { VariantInput } from './product-input';
import { differences, groupBy, type Edit } from './rows';
import { slugMaker } from './slugs';

export type StoredVariant = typeof variants.$inferSelect;
export type NewVariant = Omit<typeof variants.$inferInsert, 'id' | 'productId'>;

export interface VariantPlan {
  /** One for each input, in its order. */
  steps: (Edit<StoredVariant> | { added: NewVariant })[];
  count: number;
  hasUnpriced: boolean;
  notes: string[];
}

/** Pairs by option value, then by a SKU that only one variant has, then one with the only one. */
function pairUp(inputs: VariantInput[], stored: StoredVariant[]): (StoredVariant | undefined)[] {
  const free = new Set(stored);
  const take = (found?: StoredVariant) => (found && free.delete(found) ? found : undefined);
  const byValue = new Map(stored.map((variant) => [variant.value.toLowerCase(), variant]));
  const bySku = groupBy(stored, ({ sku }) => sku);
  const [only] = stored.length === 1 ? stored : [];

  return inputs
    .map(({ value }) => (value === undefined ? undefined : take(byValue.get(value.toLowerCase()))))
    .map((paired, at) => {
      const sharing = bySku.get(inputs[at]?.sku || '\0');
      return paired ?? (sharing?.length === 1 ? take(sharing[0]) : undefined);
    })
    .map(
      (paired, at) =>
        paired ?? (only && (!only.value || !inputs[at]?.value) ? take(only) : undefined),
    );
}

function pricesOf(input: VariantInput, stored?: StoredVariant) {
  if (input.regularPrice !== undefined || input.salePrice !== undefined) {
    const shelfPrice = input.regularPrice ?? stored?.shelfPrice ?? 0;
    const sale = input.salePrice === undefined ? (stored?.reducedPrice ?? null) : input.salePrice;
    return { shelfPrice, reducedPrice: sale !== null && sale < shelfPrice ? sale : null };
  }
  const price = input.price ?? stored?.reducedPrice ?? stored?.shelfPrice ?? 0;
  const storedFormer = stored && stored.reducedPrice !== null ? stored.shelfPrice : null;
  const former = input.formerPrice === undefined ? storedFormer : input.formerPrice;
  return former !== null && former > price
    ? { shelfPrice: former, reducedPrice: price }
    : { shelfPrice: price, reducedPrice: null };
}

function stockOf({ counted, stock }: VariantInput, stored?: StoredVariant): number | null {
  return (counted ?? stored?.stock !== null) ? (stock ?? stored?.stock ?? null) : null;
}

/** What to write so that a product has these variants, or why it cannot be worked out. */
export function planVariants(
  inputs: VariantInput[],
  stored: StoredVariant[],
  partial = false,
): VariantPlan | string {
  const pairs = pairUp(inputs, stored);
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
    const { value, sku, oversell, buyOneGetOne } = input;
    const fields = {
      value,
      sku,
      oversell,
      buyOneGetOne,
      ...pricesOf(input, match),
      stock: stockOf(input, match),
    };
    prices.push(fields.reducedPrice ?? fields.shelfPrice);
    if (typeof input.salePrice === 'number' && input.salePrice > fields.shelfPrice) {
      notes.push('Its sale price is above its regular price, so it was left out');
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
    count: prices.length,
    hasUnpriced: prices.includes(0),
    notes: [...new Set(notes)],
  };
}
