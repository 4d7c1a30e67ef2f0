import {
  oversellAfter,
  type ProductPlan,
  type StoredProduct,
  type VariantInput,
} from '../../../catalog';
import type { ReadProduct } from '../formats/import-format';
import type { Remark } from '../reading/findings';

const RAISED_STOCK: Remark = [
  'Products whose stock the file raises',
  'If it is older than your last sale, remove its quantity column, or sold units go on sale again',
];
const STOPS_AT_ZERO: Remark = [
  'Products that kept selling at a stock of 0, and now stop there',
  'A count is a limit. To sell on, add a column "Keep selling at 0" that says yes',
];
const SELLS_ON: Remark = [
  'Products with a stock of 0 that keep selling',
  'To stop them, untick "Keep selling at 0" on the product',
];

/** A sheet's count follows the rule of one that is typed in the back office. */
export function countedVariants(inputs: VariantInput[], stored: StoredProduct): VariantInput[] {
  const byId = new Map(stored.variants.map((variant) => [variant.id, variant]));
  return inputs.map((input) => {
    const old = byId.get(input.id ?? 0);
    return old ? { ...input, oversell: oversellAfter(old, input) } : input;
  });
}

/** What the file's quantities do that its author may not expect. */
export function stockRemarks(read: ReadProduct, { variants }: ProductPlan): Remark[] {
  return variants.steps.flatMap((step, at): Remark[] => {
    if (!('stored' in step)) return [];
    const { stored, changes } = step;
    const asked = read.input.variants[at];
    const isUnsaid = asked?.oversell === undefined && stored.oversell;
    // A sheet of SKUs is meant to set stock. A whole export carries old figures unnoticed.
    const raises = (changes.stock ?? -Infinity) > (stored.stock ?? Infinity);
    if (raises && read.match.by !== 'id') return [RAISED_STOCK];
    if (isUnsaid && read.isCount) return changes.oversell === false ? [STOPS_AT_ZERO] : [];
    return isUnsaid && asked?.stock === 0 ? [SELLS_ON] : [];
  });
}
