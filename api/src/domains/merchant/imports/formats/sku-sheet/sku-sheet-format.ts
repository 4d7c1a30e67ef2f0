import { batchesOf, groupBy, type VariantInput } from '../../../../catalog';
import type { Findings } from '../../reading/findings';
import type { DecimalMark } from '../../reading/numbers';
import { quote } from '../../reading/problems';
import type { Sheet } from '../../reading/sheet';
import { readArabicTexts } from '../arabic/arabic-cells';
import { arabicCellsOf } from '../arabic/arabic-columns';
import {
  addTo,
  type Format,
  type Gathered,
  type KnownVariant,
  type ReadContext,
  type ReadProduct,
} from '../import-format';
import { readRateClaim, type RateClaim } from '../rate-claims';
import { COLUMNS, refuseRivals, type SkuRecord } from './sku-sheet-columns';
import { readVariant } from './sku-sheet-fields';
import { referenceOf, variantFinder, type Reference } from './variant-finder';

/** A stored variant, and the places in the spool of the records that name it. */
interface Named extends Pick<KnownVariant, 'id' | 'productId' | 'sku'> {
  places: number[];
}

const labelOf = ({ sku, handle, option1, option2, option3 }: SkuRecord): string =>
  sku || [handle, option1, option2, option3].filter(Boolean).join(' / ');

/** One record for each location. If any two of one location disagree, none. */
function withoutRepeats(records: SkuRecord[], findings: Findings): SkuRecord[] {
  const said = (record: SkuRecord) => JSON.stringify({ ...record, number: 0 }).toLowerCase();
  const groups = [...groupBy(records, ({ location }) => location?.toLowerCase()).values()];
  const disagree = groups.some((group) => new Set(group.map(said)).size > 1);
  const reason = disagree
    ? 'The file has this SKU more than once, with different values'
    : 'It repeats an earlier record';
  for (const record of groups.flatMap((group) => group.slice(disagree ? 0 : 1)))
    findings.skip(record.number, `${quote(labelOf(record))}: ${reason}`);
  return disagree ? [] : groups.flatMap((group) => group.slice(0, 1));
}

function readNamed(
  { id, sku }: Named,
  all: SkuRecord[],
  mark: DecimalMark,
  findings: Findings,
): { variant: VariantInput; rates: RateClaim[] } | undefined {
  const records = withoutRepeats(all, findings);
  const [first, ...others] = records;
  if (!first) return undefined;
  const read = findings.attempt(first.number, labelOf(first), () => ({
    variant: { ...readVariant(records, mark), id, sku },
    rates: records.map((record) => readRateClaim(record)),
  }));
  if (read) return read;
  for (const { number } of others)
    findings.skip(
      number,
      `${quote(labelOf(first))}: It adds to record ${first.number}, which is left out`,
    );
}

/** Changes the stock, prices, barcodes and VAT of variants that the shop already has, and nothing else. */
async function gather(sheet: Sheet, context: ReadContext): Promise<Gathered> {
  const { findings } = context;
  refuseRivals(sheet.keys);
  const spool = context.scratch.spool<SkuRecord>();
  const byReference = new Map<string, number[]>();
  for await (const record of sheet.records(COLUMNS)) {
    const reference = findings.attempt(record.number, labelOf(record), () => referenceOf(record));
    if (reference?.sku || reference?.handle)
      addTo(byReference, JSON.stringify(reference), spool.add(record));
    else if (reference) findings.skip(record.number, 'It has no SKU that can be read');
  }
  const missed = sheet
    .ignored()
    .filter((header) => /^(?!.*cost).*(price|stock|qty|quantity)/i.test(header));
  if (missed.length > 0)
    findings.warn(
      `Columns were ignored: ${missed.map(quote).join(', ')}. The shop reads "Stock" and "Price".`,
    );

  if (sheet.ignored().some((header) => /\b(batch|lot|expir|best before)/i.test(header)))
    findings.warn(
      'Batches and dates were not read: this sheet sets each stock to its figure. To add deliveries with their dates, give it to Products, Batches.',
    );

  const named = new Map<number, Named>();
  for (const batch of batchesOf([...byReference])) {
    const references = batch.map(([text]) => JSON.parse(text) as Reference);
    const find = await variantFinder(references, context);
    batch.forEach(([, places], at) => {
      const found = find(references[at] as Reference);
      if (typeof found === 'string') {
        for (const record of places.map(spool.at))
          findings.skip(record.number, `${quote(labelOf(record))}: ${found}`);
        return;
      }
      const { id, productId, sku } = found;
      named.set(id, { id, productId, sku, places: places.concat(named.get(id)?.places ?? []) });
    });
  }

  function readProduct(id: number, own: Named[]): ReadProduct | undefined {
    const records = own.map(({ places }) => places.sort((a, b) => a - b).map(spool.at));
    const read = own.flatMap(
      (each, at) => readNamed(each, records[at] ?? [], sheet.decimalMark(), findings) ?? [],
    );
    const variants = read.map(({ variant }) => variant);
    const first = records[0]?.[0];
    if (!first || variants.length === 0) return undefined;
    const translated = records.flat().find((each) => arabicCellsOf(each).length > 0) ?? first;
    const arabic = findings.attempt(translated.number, labelOf(translated), () =>
      readArabicTexts(translated),
    );
    if (!arabic) return undefined;
    return {
      record: first.number,
      label: labelOf(first),
      input: { sourceKey: `id:${id}`, ...arabic, variants, partial: true },
      pictures: [],
      rates: read.flatMap(({ rates }) => rates),
      match: { by: 'id', id },
      // Shopify keeps whether an item sells on with its product, and exports it there.
      isCount: first.handle === undefined,
      unlessStored: 'Its product has been deleted',
    };
  }

  const byProduct = groupBy([...named.values()], ({ productId }) => productId);
  function* products(): Gathered['products'] {
    for (const [id, own] of byProduct) yield readProduct(id, own);
  }
  return { count: byProduct.size, products: products() };
}

const { sku, handle, quantity, onHandWas, onHandNew, price, regularPrice, salePrice } = COLUMNS;
const STOCK = [...quantity, ...onHandWas, ...onHandNew];

export const skuSheet: Format = {
  kind: 'stock',
  name: 'A sheet of SKUs with stock or prices',
  matches: (has) =>
    has(...sku)
      ? has(...STOCK, ...price, ...regularPrice, ...salePrice) ||
        (has(...COLUMNS.barcode, ...COLUMNS.zeroRated, ...COLUMNS.taxable) && !has(...handle))
      : has(...handle) && has(...STOCK),
  gather,
};
