import { groupBy } from '../../../../catalog';
import { readName } from '../../reading/cells';
import type { KnownVariant, ReadContext } from '../import-format';
import { optionValueOf } from '../shopify/shopify-fields';
import type { SkuRecord } from './sku-sheet-columns';

/** How a record names its variant. Each part may be empty. */
export interface Reference {
  sku: string;
  handle: string;
  value: string;
}

export const referenceOf = (record: SkuRecord): Reference => ({
  sku: readName(record.sku ?? '', 'SKU'),
  handle: readName(record.handle ?? '', 'handle').toLowerCase(),
  value: optionValueOf(record) ?? '',
});

const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** Letter case counts only where it tells two SKUs apart. */
export function withSku<Variant extends { sku: string }>(sku: string, among: Variant[]): Variant[] {
  const alike = sku ? among.filter((variant) => same(variant.sku, sku)) : [];
  const exact = alike.filter((variant) => variant.sku === sku);
  return exact.length > 0 ? exact : alike;
}

/** Gives, for any of these references, its one stored variant or the reason why there is none. */
export async function variantFinder(
  references: Reference[],
  { findVariants }: ReadContext,
): Promise<(reference: Reference) => KnownVariant | string> {
  const known = await findVariants({
    skus: references.flatMap(({ sku }) => sku || []),
    handles: references.flatMap(({ handle }) => handle || []),
  });
  const bySku = groupBy(known, ({ sku }) => sku.toLowerCase());
  const byKey = groupBy(known, ({ sourceKey }) => sourceKey);
  const bySlug = groupBy(known, ({ slug }) => slug);

  return ({ sku, handle, value }) => {
    const siblings = byKey.get(`shopify:${handle}`) ?? bySlug.get(handle) ?? [];
    const owners = withSku(sku, bySku.get(sku.toLowerCase()) ?? []);
    const [found] =
      [
        withSku(sku, siblings),
        siblings.filter((variant) => same(variant.value, value)),
        value ? [] : siblings,
        owners,
      ].find(({ length }) => length === 1) ?? [];
    if (found) return found;
    if (owners.length > 1) return `${owners.length} variants share this SKU`;
    if (siblings.length > 0) return 'Its product has no variant with these option values';
    const named = [handle && 'handle', sku && 'SKU'].filter(Boolean).join(' or ');
    return `No product has this ${named}, and a sheet of SKUs adds none`;
  };
}
