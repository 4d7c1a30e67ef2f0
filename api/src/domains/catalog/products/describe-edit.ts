import type { ManagedProduct, ManagedVariant } from '@afiya/contracts/backoffice/products';
import { changedTerms } from '../inventory/variant-terms';

const SHORT = {
  name: 'name',
  brand: 'brand',
  categories: 'categories',
  tags: 'tags',
  dietary: 'dietary labels',
  option_name: 'option',
  name_ar: 'Arabic name',
  option_name_ar: 'Arabic option',
} as const;

const LONG = {
  summary: 'summary',
  description_html: 'description',
  ingredients: 'ingredients',
  directions: 'directions',
  warnings: 'warnings',
  summary_ar: 'Arabic summary',
  description_html_ar: 'Arabic description',
  ingredients_ar: 'Arabic ingredients',
  directions_ar: 'Arabic directions',
  warnings_ar: 'Arabic warnings',
} as const;

const OF_VARIANT = {
  value: 'name',
  value_ar: 'Arabic name',
  sku: 'SKU',
  barcode: 'barcode',
} as const;

function fromTo<Field extends string>(
  labels: Record<Field, string>,
  before: Partial<Record<NoInfer<Field>, string | string[]>>,
  after: Partial<Record<NoInfer<Field>, string | string[]>>,
): string[] {
  const say = (value: string | string[] = '') =>
    value.length > 0 ? `"${[value].flat().join(', ')}"` : 'none';
  return (Object.keys(labels) as Field[])
    .filter((field) => say(before[field]) !== say(after[field]))
    .map((field) => `${labels[field]} ${say(before[field])} → ${say(after[field])}`);
}

function ofVariants(before: ManagedVariant[], after: ManagedVariant[]): string[] {
  const left = new Map(before.map((variant) => [variant.id, variant]));
  const changes = after.flatMap((variant) => {
    const old = left.get(variant.id);
    left.delete(variant.id);
    if (!old) return `added ${variant.value || 'a variant'}`;
    return [...fromTo(OF_VARIANT, old, variant), ...changedTerms(old, variant)].map((change) =>
      `${variant.value} ${change}`.trim(),
    );
  });
  return [...changes, ...[...left.values()].map(({ value }) => `deleted ${value || 'a variant'}`)];
}

function ofPictures(before: ManagedProduct['pictures'], after: typeof before): string[] {
  if (before.length !== after.length) return [`pictures ${before.length} → ${after.length}`];
  return JSON.stringify(before) === JSON.stringify(after) ? [] : ['changed the pictures'];
}

const rateOf = ({ zero_rated }: ManagedProduct): string => (zero_rated ? '0%' : '5%');

/** For the action log: old and new values, and for a long text only that it changed. */
export function describeEdit(before: ManagedProduct, after: ManagedProduct): string {
  const changes = [
    ...(before.status === after.status ? [] : [`${before.status} → ${after.status}`]),
    ...fromTo(SHORT, before, after),
    ...(rateOf(before) === rateOf(after) ? [] : [`VAT ${rateOf(before)} → ${rateOf(after)}`]),
    ...ofVariants(before.variants, after.variants),
    ...ofPictures(before.pictures, after.pictures),
    ...(Object.keys(LONG) as (keyof typeof LONG)[])
      .filter((field) => before[field] !== after[field])
      .map((field) => `changed the ${LONG[field]}`),
  ];
  return `Edited ${after.name}: ${changes.join('; ') || 'no change'}`;
}
