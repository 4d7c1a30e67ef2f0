import type { Columns, SheetRecord } from '../../reading/sheet';
import { ARABIC_COLUMNS } from '../arabic/arabic-columns';
import { ZERO_RATED_COLUMN } from '../rate-claims';

const COLUMNS = {
  id: ['id'],
  type: ['type'],
  sku: ['sku'],
  barcode: ['gtinupceanorisbn', 'gtin', 'barcode', 'ean'],
  name: ['name'],
  published: ['published'],
  visibility: ['visibilityincatalog', 'visibilityincatalogue'],
  short: ['shortdescription'],
  description: ['description'],
  saleStarts: ['datesalepricestarts'],
  saleEnds: ['datesalepriceends'],
  taxStatus: ['taxstatus'],
  taxClass: ['taxclass'],
  zeroRated: ZERO_RATED_COLUMN,
  inStock: ['instock'],
  quantity: ['stock'],
  backorders: ['backordersallowed'],
  salePrice: ['saleprice'],
  regularPrice: ['regularprice'],
  categories: ['categories'],
  tags: ['tags'],
  brands: ['brands', 'brand'],
  images: ['images'],
  parent: ['parent'],
  position: ['position'],
  titleAr: ARABIC_COLUMNS.titleAr,
  summaryAr: ARABIC_COLUMNS.summaryAr,
  descriptionAr: ARABIC_COLUMNS.descriptionAr,
} as const;

type Field = keyof typeof COLUMNS | `attribute${number}${'name' | 'values'}`;

export type WooRecord = SheetRecord<Field>;

/** A spreadsheet or a script may have turned 44 into 44.0. */
export const idOf = ({ id = '' }: WooRecord): string => id.replace(/\.0$/, '');

const byNumber = new Intl.Collator('en', { numeric: true }).compare;

/** With as many attributes as the file has, in their order however the columns were moved. */
export function columnsFor(keys: string[]): Columns<Field> {
  const attributes = keys.toSorted(byNumber).flatMap((key) => {
    const [, start, end] = /^(attribute\d+)(name|values?)$/.exec(key) ?? [];
    return start ? [[end === 'name' ? key : `${start}values`, [key]]] : [];
  });
  return { ...COLUMNS, ...Object.fromEntries(attributes) } as Columns<Field>;
}

/** The attributes that have a name, with their values as one list cell. */
export function attributesOf(record: WooRecord): { name: string; values: string }[] {
  return Object.entries(record).flatMap(([field, name]) => {
    if (!name || !/^attribute\d+name$/.test(field)) return [];
    return [{ name: String(name), values: record[field.replace('name', 'values') as Field] ?? '' }];
  });
}

/** The type that matters, out of a list such as "simple, downloadable, virtual". */
export function typeOf({ type = '', parent }: WooRecord): string {
  const words = type.toLowerCase().split(/[\s,]+/);
  const main = words.find((word) => !['', 'virtual', 'downloadable'].includes(word));
  return main ?? (parent ? 'variation' : 'simple');
}
