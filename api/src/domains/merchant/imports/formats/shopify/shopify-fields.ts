import {
  cleanDescription,
  cleanHtml,
  type ProductInput,
  type VariantInput,
} from '../../../../catalog';
import {
  filled,
  flagOf,
  readBarcode,
  readChoice,
  readFlag,
  readList,
  readName,
  stated,
  truncate,
} from '../../reading/cells';
import { readFils, readQuantity, readStock, type DecimalMark } from '../../reading/numbers';
import { BadRecord } from '../../reading/problems';
import { readArabicTexts, readArabicValue } from '../arabic/arabic-cells';
import { MAX_SUMMARY_LENGTH } from '../import-format';
import type { ShopifyRecord } from './shopify-columns';

const NO_OPTIONS = ['default title', 'default'];

export interface Dialect {
  mark: DecimalMark;
  /** The shop's own export, whose values are taken exactly as they stand. */
  isOwn: boolean;
}

const joinOptions = (cells: (string | undefined)[], what: string): string =>
  cells
    .map((cell) => readName(cell ?? '', what))
    .filter(Boolean)
    .join(' / ');

export function isVariant(record: ShopifyRecord): boolean {
  const { option1, option2, option3, sku, barcode, price, formerPrice, quantity } = record;
  return [option1, option2, option3, sku, barcode, price, formerPrice, quantity].some(Boolean);
}

export const isTracked = (cell: string): boolean =>
  cell !== '' && flagOf(cell) !== false && !/^(none|not tracked)$/i.test(cell);

/** Empty for a product without options. */
export function optionValueOf(
  record: Pick<ShopifyRecord, 'option1' | 'option2' | 'option3' | 'option1Name'>,
): string | undefined {
  const value = stated(record.option1, (first) =>
    joinOptions([first, record.option2, record.option3], 'option value'),
  );
  const plainNames = record.option1Name?.toLowerCase() === 'title' ? NO_OPTIONS : [NO_OPTIONS[0]];
  return plainNames.includes(value?.toLowerCase() ?? '') ? '' : value;
}

export function readVariant(record: ShopifyRecord, { mark, isOwn }: Dialect): VariantInput {
  // Another shop's export knows nothing of the codes that have been given here since.
  const code = isOwn ? stated : filled;
  const value = optionValueOf(record);
  return {
    value,
    valueAr: readArabicValue(record, value),
    sku: code(record.sku, (cell) => readName(cell, 'SKU')),
    barcode: code(record.barcode, readBarcode),
    price: filled(record.price, (cell) => readFils(cell, 'The price', mark)),
    formerPrice: stated(record.formerPrice, (cell) =>
      cell ? readFils(cell, 'The compare-at price', mark) : null,
    ),
    counted: stated(record.tracker, isTracked),
    stock: filled(record.quantity, (cell) => (isOwn ? readQuantity : readStock)(cell, mark)),
    oversell: filled(
      record.policy,
      (cell) =>
        flagOf(cell) ??
        readChoice(cell, ['deny', 'continue'], 'The inventory policy') === 'continue',
    ),
    buyOneGetOne: filled(record.buyOneGetOne, (cell) => readFlag(cell, 'Buy 1 Get 1')),
  };
}

function statusOf(record: ShopifyRecord): ProductInput['status'] {
  const signs = [
    filled(record.published, (cell) => readFlag(cell, 'Published')),
    filled(
      record.status,
      (cell) =>
        readChoice(cell, ['active', 'draft', 'archived', 'unlisted'], 'Status') === 'active',
    ),
  ];
  if (signs.includes(false)) return 'draft';
  return signs.includes(true) ? 'live' : undefined;
}

function categoriesOf(
  record: ShopifyRecord,
): Pick<ProductInput, 'categories' | 'categoriesIfNone'> {
  const { type, taxonomy, categories: further } = record;
  // Type holds the first category in the shop's own export too, so that Shopify can read it.
  if (further !== undefined && type !== undefined)
    return {
      categories: [readName(type, 'type'), ...readList(further, ',', 'category')].filter(Boolean),
    };
  if (type) return { categories: [readName(type, 'type')].filter(Boolean) };
  const deepest = [readName(taxonomy?.split(/>|&gt;/).at(-1) ?? '', 'category')].filter(
    // The taxonomy may be given by its ids, such as 166 or hb-1-9.
    (name) => !/^(uncategorized|\d*|[a-z]{2}(-\d+)+|gid:.*)$/i.test(name),
  );
  // A stored category may have come from the column that is missing.
  return type === undefined || deepest.length === 0
    ? { categoriesIfNone: deepest }
    : { categories: deepest };
}

function optionNameOf(
  record: ShopifyRecord,
  variants: VariantInput[],
  isOwn: boolean,
): string | undefined {
  const names = [record.option1Name, record.option2Name, record.option3Name];
  const name = joinOptions(names, 'option name');
  const isPlain = variants.length > 0 && variants.every(({ value }) => value === '');
  if (isPlain && (!isOwn || name === 'Title')) return '';
  return name.toLowerCase() === 'title' && !isOwn ? 'Option' : name || undefined;
}

/** Shopify writes "gluten-free". */
const dietName = (handle: string): string =>
  handle.charAt(0).toUpperCase() + handle.slice(1).replaceAll('-', ' ');

const readLines = (cell: string): string => cell.replace(/\r\n?/g, '\n');

export function readProduct(
  handle: string,
  record: ShopifyRecord,
  variants: VariantInput[],
  { isOwn }: Dialect,
): ProductInput {
  if (filled(record.giftCard, (cell) => readFlag(cell, 'Gift Card')))
    throw new BadRecord('It is a gift card, which the shop does not sell');
  const optionName = optionNameOf(record, variants, isOwn);
  return {
    sourceKey: `shopify:${handle}`,
    slug: handle,
    name: filled(record.title, (cell) => readName(cell, 'title') || undefined),
    brand: filled(record.vendor, (cell) => readName(cell, 'vendor')),
    ...categoriesOf(record),
    status: statusOf(record),
    optionName,
    ...readArabicTexts(record, optionName),
    summary: stated(record.summary, (cell) =>
      isOwn ? readLines(cell) : truncate(cell.replace(/\s+/g, ' '), MAX_SUMMARY_LENGTH).trim(),
    ),
    descriptionHtml: stated(record.description, (cell) =>
      isOwn ? cleanHtml(readLines(cell)) : cleanDescription(cell),
    ),
    ingredients: stated(record.ingredients, readLines),
    directions: stated(record.directions, readLines),
    warnings: stated(record.warnings, readLines),
    tags: stated(record.tags, (cell) => readList(cell, ',', 'tag')),
    dietary:
      stated(record.diets, (cell) => readList(cell, ',', 'dietary preference')) ??
      stated(record.dietary, (cell) => readList(cell, ';', 'dietary preference').map(dietName)),
    variants,
  };
}
