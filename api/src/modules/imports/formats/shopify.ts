import { setImmediate as breathe } from 'node:timers/promises';
import { batchesOf, slugify, type VariantInput } from '../../catalogue';
import { isRounded } from '../reading/cells';
import { BadRecord, quote, unreadableFile } from '../reading/problems';
import type { Sheet } from '../reading/sheet';
import type { Reading, ReadProduct, RemotePicture } from './format';
import { UNUSED_COLUMN, type ShopifyColumns, type ShopifyRecord } from './shopify-columns';
import { isVariant, readProduct, readVariant } from './shopify-fields';

/** Shopify's own limits. */
const MAX_VARIANTS = 2048;
const MAX_PICTURES = 250;

type Group = [ShopifyRecord, ...ShopifyRecord[]];

async function groupByHandle(
  sheet: Sheet,
  columns: ShopifyColumns,
  { skipped }: Reading,
): Promise<Map<string, Group>> {
  const dietary = sheet.columns.find((name) => name.endsWith('.dietary-preferences)'));
  const wanted = Object.entries({ ...columns, ...(dietary && { dietary }) });
  const repeated = wanted.find(
    ([, name]) => sheet.columns.indexOf(name) !== sheet.columns.lastIndexOf(name),
  );
  if (repeated)
    throw unreadableFile(`The file has two columns named ${quote(repeated[1])}. Remove one`);

  const groups = new Map<string, Group>();
  for await (const row of sheet.rows()) {
    const record: ShopifyRecord = {
      ...Object.fromEntries(wanted.map(([key, name]) => [key, row.cell(name)])),
      number: row.number,
    };
    const handle = record.handle?.normalize('NFC').toLowerCase() || slugify(record.title ?? '');
    if (row.overflows) {
      skipped.push({
        record: row.number,
        reason: `It has more cells than the header: put quotes around any cell that holds ${JSON.stringify(sheet.delimiter)}`,
      });
    } else if (!handle)
      skipped.push({ record: row.number, reason: 'It has neither a handle nor a title' });
    else if (!groups.get(handle)?.push(record)) groups.set(handle, [record]);
  }
  return groups;
}

function galleryOf(records: ShopifyRecord[]): RemotePicture[] {
  return records
    .toSorted(
      (a, b) =>
        (Number(a.imagePosition) || MAX_PICTURES) - (Number(b.imagePosition) || MAX_PICTURES),
    )
    .flatMap(({ image, imageAlt }) => (image ? [{ url: image, alt: imageAlt ?? '' }] : []))
    .slice(0, MAX_PICTURES);
}

function readGroup(
  handle: string,
  records: Group,
  delimiter: string,
  { skipped }: Reading,
): ReadProduct | undefined {
  const attempt = <Value>({ number }: ShopifyRecord, read: () => Value): Value | undefined => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof BadRecord)) throw error;
      skipped.push({ record: number, reason: `${quote(handle)}: ${error.message}` });
    }
  };
  // A sorted sheet may have moved the product's own record down.
  const main = records.find(({ title }) => title) ?? records[0];
  const variants: VariantInput[] = [];
  const pictures = galleryOf(records);
  const seen = new Map<string, number>();

  for (const record of records) {
    if (!isVariant(record)) {
      if (record !== main && !record.image)
        skipped.push({
          record: record.number,
          reason: `${quote(handle)}: It adds neither a variant nor a picture`,
        });
      continue;
    }
    attempt(record, () => {
      const variant = readVariant(record, delimiter);
      const key = (variant.value ?? variant.sku ?? '').toLowerCase();
      if (seen.has(key)) throw new BadRecord(`It repeats the variant of record ${seen.get(key)}`);
      if (variants.length === MAX_VARIANTS)
        throw new BadRecord(`A product can have ${MAX_VARIANTS} variants`);
      seen.set(key, record.number);
      if (record.variantImage)
        pictures.push({ url: record.variantImage, alt: '', variant: variants.length });
      variants.push(variant);
    });
  }
  if (variants.length === 0 && records.some(isVariant)) return undefined;
  // A record that only adds a picture is blank elsewhere, and must not blank the product.
  const stated = Object.entries(main).filter(([, cell]) => cell !== '' || main.title !== '');
  const fields = { ...Object.fromEntries(stated), number: main.number };
  const input = attempt(main, () => readProduct(handle, fields, variants));
  return input && { record: main.number, input, pictures };
}

function warningsAbout(records: ShopifyRecord[]): string[] {
  const variants = records.filter(isVariant);
  const untaxed = variants.filter(({ taxable }) => taxable?.toLowerCase() === 'false').length;
  const unknown = variants.filter(({ tracker, quantity }) => tracker && !quantity).length;
  const rounded = variants.filter(({ sku }) => isRounded(sku));
  return [
    rounded.length > 0 &&
      `SKUs that a spreadsheet has rounded, like 6.29E+12, were not read: ${rounded.length}, the first in record ${rounded[0]?.number}. Export again, and open that column as text.`,
    untaxed > 0 &&
      `Variants marked as not taxable: ${untaxed}. The shop charges 5% VAT on them, as on everything.`,
    unknown > 0 &&
      `Variants with tracked stock but no quantity: ${unknown}. New ones are for sale without a count.`,
  ].filter((warning) => warning !== false);
}

/** Records that share a handle make one product. */
export async function readShopify(sheet: Sheet, columns: ShopifyColumns): Promise<Reading> {
  const reading: Reading = { products: [], skipped: [], warnings: [] };
  const groups = await groupByHandle(sheet, columns, reading);
  for (const batch of batchesOf([...groups], 50)) {
    for (const [handle, records] of batch) {
      const product = readGroup(handle, records, sheet.delimiter, reading);
      if (product) reading.products.push(product);
    }
    await breathe();
  }
  const known: string[] = Object.values(columns);
  const unknown = sheet.columns.filter(
    (name) => name && !known.includes(name) && !UNUSED_COLUMN.test(name),
  );
  if (unknown.length > 0)
    reading.warnings.push(
      `Columns that are not Shopify's were ignored: ${unknown.map(quote).join(', ')}.`,
    );
  reading.warnings.push(...warningsAbout([...groups.values()].flat()));
  return reading;
}
