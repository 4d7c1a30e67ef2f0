import type { variants } from '../catalog-tables';
import { groupBy } from './batching';
import type { VariantInput } from './product-input';

type StoredVariant = typeof variants.$inferSelect;
type Pairs = (StoredVariant | undefined)[];
type Mark = (variant: VariantInput | StoredVariant) => string | number | null | undefined;

const byId: Mark = ({ id }) => id;
const bySourceId: Mark = ({ sourceId }) => sourceId;
const bySku: Mark = ({ sku }) => sku?.toLowerCase() || undefined;
const byValue: Mark = ({ value }) => value?.toLowerCase();

/** Tries each mark in turn, where it is one variant's alone on both sides. Then one with the only one. */
function pairBy(marks: Mark[], inputs: VariantInput[], stored: StoredVariant[]): Pairs {
  const pairs: Pairs = inputs.map(() => undefined);
  const free = new Set(stored);
  const pair = (at: number, found?: StoredVariant): void => {
    if (!pairs[at] && found && free.delete(found)) pairs[at] = found;
  };
  for (const mark of marks) {
    const [given, held] = [groupBy(inputs, mark), groupBy(stored, mark)];
    inputs.forEach((input, at) => {
      const key = mark(input) ?? undefined;
      const [found, ...rivals] = (key !== undefined && held.get(key)) || [];
      if (rivals.length === 0 && given.get(key)?.length === 1) pair(at, found);
    });
  }
  const [only] = stored.length === 1 ? stored : [];
  inputs.forEach(({ value }, at) => only && (!only.value || !value) && pair(at, only));
  return pairs;
}

function leavesNamesakes(pairs: Pairs, inputs: VariantInput[], stored: StoredVariant[]): boolean {
  const renamed = new Set(pairs.filter((_, at) => inputs[at]?.value !== undefined));
  const staying = new Set(stored.filter((variant) => !renamed.has(variant)).map(byValue));
  return inputs.some((input) => staying.has(byValue(input)));
}

/**
 * The stored variant, if any, that each input stands for. Ids and SKUs outlast names, unless
 * following them would give two variants one name: then it is the SKUs that have been corrected.
 */
export function pairVariants(inputs: VariantInput[], stored: StoredVariant[]): Pairs {
  if (stored.length === 0) return [];
  const pairs = pairBy([byId, bySourceId, bySku, byValue], inputs, stored);
  return leavesNamesakes(pairs, inputs, stored)
    ? pairBy([byId, byValue, bySourceId, bySku], inputs, stored)
    : pairs;
}
