import { slugify } from '../../../../catalog';
import { readName, withoutBlanks } from '../../reading/cells';
import type { Findings, Remark } from '../../reading/findings';
import { quote } from '../../reading/problems';
import { columnKey, type Sheet } from '../../reading/sheet';
import { readArabicLabels } from '../arabic/arabic-cells';
import {
  addTo,
  MAX_PICTURES,
  MAX_VARIANTS,
  type Format,
  type Gathered,
  type ReadContext,
  type ReadProduct,
  type RemotePicture,
} from '../import-format';
import { readRateClaim, type RateClaim } from '../rate-claims';
import { createVariantList } from '../variant-list';
import { COLUMNS, UNUSED_COLUMN, type ShopifyRecord } from './shopify-columns';
import { isTracked, isVariant, readProduct, readVariant, type Dialect } from './shopify-fields';

const NO_QUANTITY: Remark = [
  'Variants with tracked stock but no quantity',
  'New ones are for sale without a count',
];

const LOST_HANDLE = 'Its handle has lost its letters. Export again, and save as "CSV UTF-8"';

function galleryOf(records: ShopifyRecord[]): RemotePicture[] {
  const placeOf = ({ imagePosition }: ShopifyRecord) => Number(imagePosition) || MAX_PICTURES;
  return records
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .flatMap(({ image, imageAlt }) => (image ? [{ url: image, alt: imageAlt ?? '' }] : []))
    .slice(0, MAX_PICTURES);
}

function readGroup(
  handle: string,
  records: ShopifyRecord[],
  dialect: Dialect,
  findings: Findings,
): ReadProduct | undefined {
  // A sorted sheet may have moved the product's own record down.
  const main = records.find(({ title }) => title) ?? (records[0] as ShopifyRecord);
  const { variants, pictures, add } = createVariantList();
  const rates: RateClaim[] = [];
  for (const record of records) {
    const { number, tracker = '' } = record;
    if (isVariant(record)) {
      findings.attempt(number, handle, () => {
        // In an export a blank says "no sale" or "not counted". In a sheet of changes it says nothing.
        const cells = main.title && record.price ? record : withoutBlanks(record);
        const rate = readRateClaim(record, dialect.isOwn);
        add(number, readVariant(cells, dialect), record.variantImage);
        rates.push(rate);
        if (isTracked(tracker) && !record.quantity) findings.remark(NO_QUANTITY, number);
      });
    } else if (record !== main && !record.image) {
      findings.skip(number, `${quote(handle)}: It adds neither a variant nor a picture`);
    }
  }
  if (variants.length === 0 && records.some(isVariant)) return undefined;
  // Only the shop's own export can empty a text, since only it has shown the merchant what is there.
  const fields =
    dialect.isOwn && main.title
      ? main
      : { ...withoutBlanks(main), ...(main.title && { type: main.type }) };
  return findings.attempt(main.number, handle, () => {
    const input = readProduct(handle, fields, variants, dialect);
    if (!isVariant(main) && (main.zeroRated || main.taxable))
      rates.push(readRateClaim(main, dialect.isOwn));
    return {
      record: main.number,
      label: input.name ?? handle,
      input,
      match: { by: 'handle', handle, isOwn: dialect.isOwn },
      shared: readArabicLabels(main, { ...input, category: input.categories?.[0] }),
      rates,
      mayLackOptions: main.option3 === undefined,
      pictures: [...galleryOf(records), ...pictures],
    };
  });
}

/** Records that share a handle make one product, wherever in the file they stand. */
async function gather(sheet: Sheet, { findings, scratch }: ReadContext): Promise<Gathered> {
  const dietary = sheet.keys.filter((key) => key.endsWith('shopifydietarypreferences'));
  const spool = scratch.spool<ShopifyRecord>();
  const groups = new Map<string, number[]>();
  for await (const record of sheet.records({ ...COLUMNS, dietary })) {
    const given = record.handle || slugify(record.title?.slice(0, 1000) ?? '');
    const handle = findings.attempt(record.number, given, () =>
      readName(given.toLowerCase(), 'handle'),
    );
    if (handle === '') findings.skip(record.number, 'It has neither a handle nor a title');
    if (!handle) continue;
    if (handle.includes('??')) findings.skip(record.number, `${quote(handle)}: ${LOST_HANDLE}`);
    else if (groups.get(handle)?.length === MAX_VARIANTS + MAX_PICTURES)
      findings.skip(record.number, `${quote(handle)}: A product can have ${MAX_VARIANTS} variants`);
    else addTo(groups, handle, spool.add(record));
  }
  const unknown = sheet.ignored().filter((header) => !UNUSED_COLUMN.test(columnKey(header)));
  if (unknown.length > 0)
    findings.warn(`Columns that are not Shopify's were ignored: ${unknown.map(quote).join(', ')}.`);

  const dialect = { mark: sheet.decimalMark(), isOwn: sheet.keys.includes('afiyacategories') };
  function* products(): Gathered['products'] {
    for (const [handle, places] of groups)
      yield readGroup(handle, places.map(spool.at), dialect, findings);
  }
  return { count: groups.size, products: products() };
}

/** Shopify's inventory export has handles too, but it is a sheet of SKUs. */
const isInventory: Format['matches'] = (has) => has('coo', 'hscode', 'location');

export const shopifyFormats: Format[] = [
  {
    kind: 'products',
    name: "Afiya's export",
    matches: (has) => has('handle') && has('afiyacategories'),
    gather,
  },
  {
    kind: 'products',
    name: "Shopify's newer product CSV",
    matches: (has) => has('urlhandle') || (has('title') && has('publishedononlinestore')),
    gather,
  },
  {
    kind: 'products',
    name: "Shopify's classic product CSV",
    matches: (has) =>
      has('handle')
        ? !isInventory(has) || has(...COLUMNS.price)
        : has('title') &&
          (has('bodyhtml', 'option1value') || (has('variantprice') && !has(...COLUMNS.sku))),
    gather,
  },
];
