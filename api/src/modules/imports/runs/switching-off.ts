import type { StoredProduct, VariantInput } from '../../catalogue';
import type { ReadProduct } from '../formats/format';

/** A variant has no switch of its own, so a stored one that the file switches off is sold out. */
export function switchedOffVariants(
  { input, switchedOff = [] }: ReadProduct,
  stored: StoredProduct,
): VariantInput[] {
  const off = new Set(switchedOff.map((value) => value.toLowerCase()));
  for (const { value = '' } of input.variants) off.delete(value.toLowerCase());
  return stored.variants
    .filter(({ value }) => off.has(value.toLowerCase()))
    .map(({ value }) => ({ value, counted: true, stock: 0, oversell: false }));
}
