import type { ProductNames } from '../../../../catalog';
import { readChoice, readName } from '../../reading/cells';
import type { Remark } from '../../reading/findings';
import { BadRecord } from '../../reading/problems';
import type { Sheet, SheetRecord } from '../../reading/sheet';
import type { Format, Gathered, ReadContext, SharedInput } from '../import-format';
import { COLUMNS as SHOPIFY } from '../shopify/shopify-columns';
import { optionValueOf } from '../shopify/shopify-fields';
import { COLUMNS as SKU_SHEET } from '../sku-sheet/sku-sheet-columns';
import {
  arabicName,
  arabicText,
  readArabicLabels,
  readArabicTexts,
  readArabicValue,
} from './arabic-cells';
import { ARABIC_COLUMNS, ARABIC_KEYS, arabicCellsOf } from './arabic-columns';
import { keyOf, openLookup, type ProductLookup } from './product-lookup';
import { collectTranslations } from './product-translations';

const COLUMNS = {
  ...ARABIC_COLUMNS,
  kind: ['kind'],
  handle: SHOPIFY.handle,
  sku: SKU_SHEET.sku,
  option: ['optionvalue'],
  option1: SHOPIFY.option1,
  option2: SHOPIFY.option2,
  option3: SHOPIFY.option3,
  option1Name: SHOPIFY.option1Name,
  // The rest of the English is there for the translator.
  title: ['title', 'name', 'productname'],
  description: SHOPIFY.description,
  summary: ['summary', ...SHOPIFY.summary],
  optionName: ['optionname'],
  ingredients: ['ingredients'],
  directions: ['directions'],
  warnings: ['warnings'],
};

type Row = SheetRecord<keyof typeof COLUMNS>;

/** With any of these, a file is there to change more than the Arabic. */
const OF_PRODUCT_FILES = [
  ...(
    ['vendor', 'type', 'tags', 'published', 'status', 'image', 'price', 'quantity'] as const
  ).flatMap((field) => SHOPIFY[field]),
  ...(
    [
      'quantity',
      'onHandNew',
      'price',
      'regularPrice',
      'salePrice',
      'formerPrice',
      'barcode',
    ] as const
  ).flatMap((field) => SKU_SHEET[field]),
];

const KINDS = ['product', 'category', 'brand', 'tag', 'shop'] as const;

const OTHER_ENGLISH: Remark = [
  "Products whose English title differs from the shop's",
  'A sheet of translations changes no English, so check that their Arabic still fits',
];

const skuOf = (row: Row): string => readName(row.sku ?? '', 'SKU');

function findProduct(row: Row, lookup: ProductLookup): ProductNames {
  const [handle, sku] = [readName(row.handle ?? '', 'handle'), skuOf(row)];
  const named = handle && lookup.byHandle(handle, row.kind !== undefined);
  const [found, ...rivals] = named ? [named] : sku ? lookup.bySku(sku) : [];
  if (rivals.length > 0) throw new BadRecord(`${rivals.length + 1} products share this SKU`);
  if (found) return found;
  const by = [handle && 'handle', sku && 'SKU'].filter(Boolean).join(' or ');
  throw new BadRecord(
    by
      ? `No product has this ${by}, and a sheet of translations adds none`
      : 'It has neither a handle nor a SKU',
  );
}

function readValues(row: Row, { variants }: ProductNames): Record<number, string | undefined> {
  if (!readArabicValue(row)) return {};
  const [sku, value] = [
    skuOf(row),
    readName(row.option ?? '', 'option value') || optionValueOf(row),
  ];
  const [variant] =
    [
      variants.filter((each) => value && keyOf(each.value) === keyOf(value)),
      variants.filter((each) => sku && keyOf(each.sku) === keyOf(sku)),
      value ? [] : variants,
    ].find(({ length }) => length === 1) ?? [];
  if (variant) return { [variant.id]: readArabicValue(row, variant.value) };
  throw new BadRecord('Its variant cannot be found: give its SKU, or its option value in English');
}

function readShared(row: Row, kind: SharedInput['kind']): SharedInput {
  const [slug, name] = [readName(row.handle ?? '', 'handle'), readName(row.title ?? '', 'title')];
  if (!slug && !name) throw new BadRecord('It has neither a handle nor a title');
  return {
    record: row.number,
    kind,
    slug: keyOf(slug),
    name,
    nameAr:
      kind === 'shop'
        ? arabicText(row.titleAr, 'title')?.replace(/\s+/g, ' ')
        : arabicName(row.titleAr, 'title'),
    descriptionAr: ['brand', 'category'].includes(kind)
      ? arabicText(row.descriptionAr, 'description')
      : undefined,
  };
}

/** Gives Arabic to what the shop already has, and changes nothing else. */
async function gather(sheet: Sheet, context: ReadContext): Promise<Gathered> {
  const { findings } = context;
  const lookup = await openLookup(context);
  const translations = collectTranslations(context);
  const shared: SharedInput[] = [];

  function read(row: Row, label: string): void {
    const kind = readChoice(row.kind || 'product', KINDS, 'Kind');
    if (kind !== 'product') return void shared.push(readShared(row, kind));
    const product = findProduct(row, lookup);
    const texts = readArabicTexts(row, product.optionName);
    const values = readValues(row, product);
    shared.push(...readArabicLabels(row, product));
    translations.add(product.id, { record: row.number, label, texts, values });
    const isRenamed = row.title && keyOf(readName(row.title, 'title')) !== keyOf(product.name);
    if (isRenamed && arabicCellsOf(row).length > 0) findings.remark(OTHER_ENGLISH, row.number);
  }

  for await (const row of sheet.records(COLUMNS)) {
    const label = row.handle || row.sku || row.title || row.titleAr || '';
    findings.attempt(row.number, label, () => read(row, label));
  }
  return { ...translations.gathered(), shared };
}

export const translationSheet: Format = {
  kind: 'translations',
  name: 'A sheet of Arabic translations',
  matches: (has) =>
    has(...ARABIC_KEYS) && has(...COLUMNS.handle, ...COLUMNS.sku) && !has(...OF_PRODUCT_FILES),
  gather,
};
