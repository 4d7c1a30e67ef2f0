import { batchesOf, groupBy, type VariantInput } from '../../catalogue';
import { filled, readName, stated } from '../reading/cells';
import type { Findings } from '../reading/findings';
import { readFils, readQuantity, readStock, type DecimalMark } from '../reading/numbers';
import { BadRecord, quote, unreadableFile } from '../reading/problems';
import type { Sheet, SheetRecord } from '../reading/sheet';
import { addTo, type Format, type Gathered, type ReadContext, type ReadProduct } from './format';

const names = (list: string): string[] => list.split(' ');

const COLUMNS = {
  sku: names('sku variantsku productsku itemsku skucode itemcode productcode stockcode'),
  quantity: names(
    'stock quantity qty inventory stockquantity stockqty stocklevel stockcount newstock inventoryquantity inventoryqty variantinventoryqty available availablenoteditable availableqty availablequantity onhand qtyonhand quantityonhand stockonhand',
  ),
  price: names('price variantprice sellingprice shelfprice retailprice newprice priceinclvat'),
  regularPrice: names('regularprice'),
  salePrice: names('saleprice discountedprice reducedprice'),
  formerPrice: names('compareatprice variantcompareatprice'),
  onHandWas: names('onhandcurrent'),
  onHandNew: names('onhandnew'),
};

type SkuRecord = SheetRecord<keyof typeof COLUMNS>;

function refuseRivals(keys: string[]): void {
  // Shopify's inventory export has both, and what is available is what can be sold.
  const rivals = keys.some((key) => key.startsWith('available')) ? ['onhand'] : [];
  for (const group of [COLUMNS.quantity, [...COLUMNS.price, ...COLUMNS.regularPrice]]) {
    const [one, other] = group.filter((key) => keys.includes(key) && !rivals.includes(key));
    if (one && other)
      throw unreadableFile(`The columns "${one}" and "${other}" could each be meant. Remove one`);
  }
}

function stockOf(record: SkuRecord, mark: DecimalMark): number | undefined {
  const { quantity, onHandWas, onHandNew } = record;
  if (quantity && /^'?\+/.test(quantity))
    throw new BadRecord(`The quantity ${quote(quantity)} looks like a change: write the new total`);
  if (!onHandNew) return filled(quantity, (cell) => readStock(cell, mark));
  // The one column of Shopify's inventory export that is for editing. It includes units already sold.
  const units = (cell: string) => readQuantity(cell, mark);
  const spokenFor = quantity && onHandWas ? units(onHandWas) - units(quantity) : 0;
  return Math.max(0, units(onHandNew) - spokenFor);
}

function readVariant(record: SkuRecord, mark: DecimalMark): VariantInput {
  const amount = (what: string) => (cell: string) => readFils(cell, what, mark);
  const orNone = (what: string) => (cell: string) => (cell ? amount(what)(cell) : null);
  const isUncounted = /^not (tracked|counted)$/i.test(record.quantity ?? '');
  const stock = isUncounted ? undefined : stockOf(record, mark);
  const price = filled(record.price ?? record.regularPrice, amount('The price'));
  if (price === 0) throw new BadRecord('Its price is 0, which would take it off sale');
  if (!isUncounted && [stock, price, record.salePrice || undefined].every((it) => it === undefined))
    throw new BadRecord('It has neither a quantity nor a price');
  // Beside a sale price, "Price" is the regular one. Alone, it is what the shopper pays.
  const prices =
    record.salePrice !== undefined || record.regularPrice !== undefined
      ? { regularPrice: price, salePrice: stated(record.salePrice, orNone('The sale price')) }
      : { price, formerPrice: stated(record.formerPrice, orNone('The compare-at price')) };
  const counted = isUncounted ? false : stock === undefined ? undefined : true;
  return { sku: readName(record.sku ?? '', 'SKU'), ...prices, stock, counted };
}

function readProduct(
  id: number,
  records: SkuRecord[],
  mark: DecimalMark,
  findings: Findings,
): ReadProduct | undefined {
  const variants = records.flatMap(
    (record) =>
      findings.attempt(record.number, record.sku ?? '', () => readVariant(record, mark)) ?? [],
  );
  const [first] = records;
  if (!first || variants.length === 0) return undefined;
  const input = { sourceKey: `id:${id}`, variants, partial: true };
  const read = { record: first.number, label: first.sku ?? '', input, pictures: [] };
  return { ...read, match: { by: 'id', id }, unlessStored: 'Its product has been deleted' };
}

/** Changes the stock and the prices of variants that the shop already has, and nothing else. */
async function gather(sheet: Sheet, context: ReadContext): Promise<Gathered> {
  const { findings } = context;
  refuseRivals(sheet.keys);
  const spool = context.scratch.spool<SkuRecord>();
  const bySku = new Map<string, number[]>();
  for await (const record of sheet.records(COLUMNS)) {
    const given = record.sku ?? '';
    const sku = findings.attempt(record.number, given, () => readName(given, 'SKU'));
    if (sku) addTo(bySku, sku, spool.add(record));
    else if (sku === '') findings.skip(record.number, 'It has no SKU that can be read');
  }
  const missed = sheet
    .ignored()
    .filter((header) => /^(?!.*cost).*(price|stock|qty|quantity)/i.test(header));
  if (missed.length > 0)
    findings.warn(
      `Columns were ignored: ${missed.map(quote).join(', ')}. The shop reads "Stock" and "Price".`,
    );

  const byProduct = new Map<number, number[]>();
  for (const batch of batchesOf([...bySku])) {
    const owners = groupBy(await context.ownersOf(batch.map(([sku]) => sku)), ({ sku }) => sku);
    for (const [sku, places] of batch) {
      const [owner, ...others] = owners.get(sku) ?? [];
      const said = (place: number) => JSON.stringify({ ...spool.at(place), number: 0 });
      const disagree = places.length > 1 && new Set(places.map(said)).size > 1;
      const skip = (place: number, reason: string) =>
        findings.skip(spool.at(place).number, `${quote(sku)}: ${reason}`);
      for (const [at, place] of places.entries()) {
        if (!owner) skip(place, 'No product has this SKU, and a sheet of SKUs adds none');
        else if (others.length > 0) skip(place, `${others.length + 1} variants share this SKU`);
        else if (disagree)
          skip(place, 'The file has this SKU more than once, with different values');
        else if (at > 0) skip(place, 'It repeats an earlier record');
        else addTo(byProduct, owner.productId, place);
      }
    }
  }

  function* products(): Gathered['products'] {
    for (const [id, places] of byProduct)
      yield readProduct(id, places.map(spool.at), sheet.decimalMark(), findings);
  }
  return { count: byProduct.size, products: products() };
}

export const skuSheet: Format = {
  name: 'A sheet of SKUs with stock or prices',
  matches: (has) =>
    has(...COLUMNS.sku) &&
    has(...COLUMNS.quantity, ...COLUMNS.price, ...COLUMNS.regularPrice, ...COLUMNS.salePrice),
  gather,
};
