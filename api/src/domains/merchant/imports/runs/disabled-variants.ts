import { pairVariants, type StoredProduct, type VariantInput } from '../../../catalog';
import type { ReadProduct } from '../formats/import-format';

/** A variant has no switch of its own, so a stored one that the file switches off is sold out. */
export function switchedOffVariants(
  { input, switchedOff = [] }: ReadProduct,
  stored: StoredProduct,
): VariantInput[] {
  if (switchedOff.length === 0) return [];
  const onSale = new Set(pairVariants(input.variants, stored.variants));
  const others = stored.variants.filter((variant) => !onSale.has(variant));
  return pairVariants(switchedOff, others).flatMap((variant) =>
    variant ? { id: variant.id, counted: true, stock: 0, oversell: false } : [],
  );
}
