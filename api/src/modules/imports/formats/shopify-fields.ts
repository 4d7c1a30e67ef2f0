import type { ProductInput, VariantInput } from '../../catalogue';
import {
  isRounded,
  readChoice,
  readFils,
  readFlag,
  readList,
  readName,
  readStock,
  unguard,
} from '../reading/cells';
import { cleanDescription } from '../reading/description';
import { BadRecord, quote } from '../reading/problems';
import type { ShopifyRecord } from './shopify-columns';

const NO_OPTIONS = 'default title';
const MAX_SUMMARY_LENGTH = 500;

/** Leaves a column that the file lacks unstated. */
function stated<Value>(cell: string | undefined, read: (cell: string) => Value): Value | undefined {
  return cell === undefined ? undefined : read(cell);
}

/** Leaves a blank cell unstated too. */
const filled: typeof stated = (cell, read) => stated(cell || undefined, read);

const joinOptions = (cells: (string | undefined)[], what: string): string =>
  cells
    .map((cell) => readName(cell ?? '', what))
    .filter(Boolean)
    .join(' / ');

export function isVariant({
  option1,
  option2,
  option3,
  sku,
  price,
  formerPrice,
  quantity,
}: ShopifyRecord): boolean {
  return [option1, option2, option3, sku, price, formerPrice, quantity].some(Boolean);
}

export function readVariant(record: ShopifyRecord, delimiter: string): VariantInput {
  const value = stated(record.option1, (first) =>
    joinOptions([first, record.option2, record.option3], 'option value'),
  );
  return {
    value: value?.toLowerCase() === NO_OPTIONS ? '' : value,
    sku: stated(record.sku, (cell) =>
      isRounded(cell) ? undefined : readName(unguard(cell), 'SKU'),
    ),
    price: filled(record.price, (cell) => readFils(cell, 'The price', delimiter)),
    formerPrice: stated(record.formerPrice, (cell) =>
      cell ? readFils(cell, 'The compare-at price', delimiter) : null,
    ),
    counted: stated(record.tracker, Boolean),
    stock: filled(record.quantity, (cell) => readStock(cell, delimiter)),
    oversell: filled(
      record.policy,
      (cell) => readChoice(cell, ['deny', 'continue'], 'The inventory policy') === 'continue',
    ),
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

function categoriesOf({
  type,
  taxonomy,
}: ShopifyRecord): Pick<ProductInput, 'categories' | 'categoriesIfNone'> {
  const deepest = readList(taxonomy ?? '', '>', 'category')
    .slice(-1)
    .filter((name) => name.toLowerCase() !== 'uncategorized');
  if (type) return { categories: [readName(type, 'type')].filter(Boolean) };
  // With either column missing, a stored category may have come from it.
  return type === undefined || taxonomy === undefined
    ? { categoriesIfNone: deepest }
    : { categories: deepest };
}

function optionNameOf(record: ShopifyRecord, variants: VariantInput[]): string | undefined {
  if (variants.length > 0 && variants.every(({ value }) => value === '')) return '';
  const name = joinOptions(
    [record.option1Name, record.option2Name, record.option3Name],
    'option name',
  );
  return name.toLowerCase() === 'title' ? 'Option' : name || undefined;
}

/** Shopify writes "gluten-free". */
const dietName = (handle: string): string =>
  handle.charAt(0).toUpperCase() + handle.slice(1).replaceAll('-', ' ');

export function readProduct(
  handle: string,
  record: ShopifyRecord,
  variants: VariantInput[],
): ProductInput {
  if (filled(record.giftCard, (cell) => readFlag(cell, 'Gift Card'))) {
    throw new BadRecord(
      `${quote(record.title || handle)} is a gift card, which the shop does not sell`,
    );
  }
  return {
    sourceKey: `shopify:${readName(handle, 'handle')}`,
    slug: handle,
    name: filled(record.title, (cell) => readName(cell, 'title') || undefined),
    brand: filled(record.vendor, (cell) => readName(cell, 'vendor')),
    ...categoriesOf(record),
    status: statusOf(record),
    optionName: optionNameOf(record, variants),
    summary: stated(record.summary, (cell) =>
      [...cell.replace(/\s+/g, ' ')].slice(0, MAX_SUMMARY_LENGTH).join(''),
    ),
    descriptionHtml: stated(record.description, cleanDescription),
    tags: stated(record.tags, (cell) => readList(cell, ',', 'tag')),
    dietary: stated(record.dietary, (cell) =>
      readList(cell, ';', 'dietary preference').map(dietName),
    ),
    variants,
  };
}
