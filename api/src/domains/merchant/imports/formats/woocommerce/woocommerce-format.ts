import { slugify } from '../../../../catalog';
import type { RawRecord } from '../../files/table';
import { truncate, withoutBlanks } from '../../reading/cells';
import { quote, unreadableFile } from '../../reading/problems';
import { columnKey, type Sheet } from '../../reading/sheet';
import { readArabicTexts } from '../arabic/arabic-cells';
import {
  addTo,
  MAX_VARIANTS,
  type Format,
  type Gathered,
  type ReadContext,
  type ReadProduct,
} from '../import-format';
import { picturesOf, readProduct } from './product-fields';
import { readTaxColumns } from './tax-columns';
import { readVariant, type Setting } from './variant-fields';
import { readVariations } from './variations';
import { columnsFor, idOf, typeOf, type WooRecord } from './woocommerce-columns';

const NOT_SOLD = new Map([
  ['grouped', 'It is a grouped product, which only lists other products'],
  ['external', 'It is an external product, which links to another site'],
]);
const NAMELESS =
  'No product has this ID or SKU, and a new one needs a name. A variation needs its SKU or its Parent';
const TYPE_CELL = /^(simple|variable|variation|grouped|external)(, ?(virtual|downloadable))*$/;

const labelOf = ({ name, sku, id }: WooRecord): string => name || sku || `id:${id ?? ''}`;
const keyPart = (text: string): string => truncate(text, 255);

/** An export has no handles: the ID names a product, else its SKU, else its name. */
function keyOf(record: WooRecord): string | undefined {
  if (idOf(record)) return `woo:id:${keyPart(idOf(record))}`;
  if (record.sku) return `woo:sku:${keyPart(record.sku)}`;
  return record.name ? `woo:name:${keyPart(record.name.toLowerCase())}` : undefined;
}

function readFamily(
  sourceKey: string,
  main: WooRecord | undefined,
  variations: WooRecord[],
  setting: Setting,
): ReadProduct | undefined {
  const first = (main ?? variations[0]) as WooRecord;
  const label = labelOf(first);
  return setting.findings.attempt(first.number, label, () => {
    const read = {
      record: first.number,
      label,
      match: { by: 'skus', hasId: sourceKey.startsWith('woo:id:') },
    } as const;
    const fields = {
      sourceKey,
      ...(main && {
        ...readProduct(withoutBlanks(main), setting.findings),
        ...readArabicTexts(main),
      }),
    };
    const gallery = main ? picturesOf(main) : [];
    if (main && typeOf(main) === 'simple' && variations.length === 0) {
      const variants = [readVariant(main, setting)];
      const unlessStored = main.name ? undefined : NAMELESS;
      const rates = [readTaxColumns(main)];
      return { ...read, input: { ...fields, variants }, rates, pictures: gallery, unlessStored };
    }
    const { variants, pictures, optionName, switchedOff, rates } = readVariations(
      main,
      variations,
      label,
      setting,
    );
    if (!main && variants.length + switchedOff.length === 0) return undefined;
    const others = variations.slice(1).map(({ number }) => number);
    const orphans = `Its parent ${quote(first.parent ?? '')} is in neither the file nor the shop${others.length > 0 ? `, so records ${others.join(', ')} are left out with it` : ''}`;
    const childless = 'It is a variable product with no variation that can be sold';
    return {
      ...read,
      input: { ...fields, optionName: main && optionName, variants, partial: !main },
      pictures: [...gallery, ...pictures],
      switchedOff,
      rates,
      unlessStored: !main ? orphans : variants.length === 0 ? childless : undefined,
    };
  });
}

/** Variations name their parent, and may stand anywhere in the file. */
async function gather(sheet: Sheet, { findings, scratch, now }: ReadContext): Promise<Gathered> {
  const spool = scratch.spool<WooRecord>();
  const mains = new Map<string, number>();
  /** By each way to refer to a product: its key, or null if it can have no variations. */
  const parents = new Map<string, string | null>();
  const children = new Map<string, number[]>();

  function addProduct(record: WooRecord, type: string): string | undefined {
    let key = keyOf(record);
    if (!key) return 'It has no ID, SKU or name';
    // Two products may share a SKU.
    const twin = mains.has(key) ? spool.at(mains.get(key) as number) : undefined;
    if (twin && twin.name !== record.name) key += `:${slugify(keyPart(record.name ?? ''))}`;
    if (mains.has(key)) return `It repeats record ${spool.at(mains.get(key) as number).number}`;
    const isSold = ['simple', 'variable'].includes(type);
    const canBeParent = type === 'variable' || !record.type;
    for (const reference of [idOf(record) && `id:${idOf(record)}`, record.sku])
      if (reference && !parents.get(reference)) parents.set(reference, canBeParent ? key : null);
    if (!isSold) return NOT_SOLD.get(type) ?? `The shop has no product of the type ${quote(type)}`;
    mains.set(key, spool.add(record));
  }

  for await (const record of sheet.records(columnsFor(sheet.keys))) {
    const type = typeOf(record);
    let problem: string | undefined;
    if (type !== 'variation') problem = addProduct(record, type);
    else if (!record.parent) problem = 'It is a variation that names no parent';
    else if (children.get(record.parent)?.length === MAX_VARIANTS)
      problem = `A product can have ${MAX_VARIANTS} variants`;
    else addTo(children, record.parent, spool.add(record));
    if (problem) findings.skip(record.number, `${quote(labelOf(record))}: ${problem}`);
  }

  const families = new Map<string, number[]>([...mains.keys()].map((key) => [key, []]));
  const inAnyCase = new Map([...parents.keys()].map((each) => [each.toLowerCase(), each]));
  for (const [reference, places] of children) {
    const known = [reference, inAnyCase.get(reference.toLowerCase())].find(
      (it) => it && parents.has(it),
    );
    const key = parents.get(known ?? `id:${reference.replace(/^id: */i, '')}`);
    const absent = `woo:${reference.startsWith('id:') ? '' : 'sku:'}${keyPart(reference)}`;
    for (const place of places) {
      if (key !== null) addTo(families, key ?? absent, place);
      else {
        const record = spool.at(place);
        findings.skip(
          record.number,
          `${quote(labelOf(record))}: Its parent is not a variable product`,
        );
      }
    }
  }

  const setting = { mark: sheet.decimalMark(), now, findings };
  function* products(): Gathered['products'] {
    for (const [key, places] of families) {
      const place = mains.get(key);
      const main = place === undefined ? undefined : spool.at(place);
      yield readFamily(key, main, places.map(spool.at), setting);
    }
  }
  return { count: families.size, products: products() };
}

/** WooCommerce translates its headers but not its values, which give such a file away. */
export function refuseTranslated(top: RawRecord[], found: RawRecord | undefined): void {
  const at = top.findIndex(({ cells }) => cells.slice(0, 3).some((cell) => TYPE_CELL.test(cell)));
  const header =
    found ?? top.slice(0, Math.max(at, 0)).findLast(({ cells }) => cells.some(Boolean));
  if (at < 0 || !header || header.cells.length < (found ? 20 : 4)) return;
  const keys = header.cells.map(columnKey);
  if (keys.includes('handle') || keys.includes('urlhandle')) return;
  if (keys.includes('type') && keys.includes('regularprice')) return;
  if (['type', 'name', 'published', 'categories'].every((key) => keys.includes(key))) return;
  throw unreadableFile(
    `This is a WooCommerce export whose headers are translated, or renamed: ${quote(header.cells.join(', '))}. The shop reads the English ones, such as "Type", "Name" and "Regular price". In WordPress, set Language to English under Users, Profile, and export again`,
    'unsupported_format',
  );
}

export const wooCommerce: Format = {
  kind: 'products',
  name: "WooCommerce's product CSV",
  matches: (has) =>
    has('regularprice')
      ? has('type') ||
        (has('name') && (has('description', 'categories', 'images', 'published') || !has('sku'))) ||
        (has('id') && !has('sku'))
      : has('type') && has('name') && has('id', 'sku') && has('published', 'instock', 'parent'),
  gather,
};
