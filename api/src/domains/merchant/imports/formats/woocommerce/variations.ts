import type { VariantInput } from '../../../../catalog';
import { filled, readName, truncate } from '../../reading/cells';
import type { Remark } from '../../reading/findings';
import { readStock } from '../../reading/numbers';
import { BadRecord } from '../../reading/problems';
import type { RateClaim } from '../rate-claims';
import { createVariantList, type VariantList } from '../variant-list';
import { picturesOf, readPublished } from './product-fields';
import { readTaxColumns } from './tax-columns';
import { readVariant, type Setting } from './variant-fields';
import { attributesOf, idOf, type WooRecord } from './woocommerce-columns';

const ANY_VALUE: Remark = [
  'Variations that stand for any value of an attribute, such as any size',
  'Each is one variant, named "Any …". Add a variant for each value that shoppers must choose',
];
const SHARED_STOCK: Remark = [
  "Variations that draw on their parent's stock",
  'It was shared out evenly between them, since the shop counts each variant by itself',
];

const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** The attributes that tell variations apart, in the parent's order. */
function optionNamesOf(parent: WooRecord | undefined, variations: WooRecord[]): string[] {
  const used = variations.flatMap(attributesOf).flatMap(({ name, values }) => (values ? name : []));
  const named = variations.flatMap(attributesOf).map(({ name }) => name.toLowerCase());
  const names = new Map<string, string>();
  for (const name of [...(parent ? attributesOf(parent).map((each) => each.name) : []), ...used]) {
    const key = name.toLowerCase();
    if (named.includes(key) && !names.has(key)) names.set(key, name);
  }
  return [...names.values()];
}

function valueOf(record: WooRecord, names: string[], { findings }: Setting): string | undefined {
  const own = attributesOf(record);
  const values = names.map((name) => {
    const value = own.find((each) => same(each.name, name))?.values.replaceAll('\\,', ',');
    if (!value) findings.remark(ANY_VALUE, record.number);
    return readName(value || `Any ${name.toLowerCase()}`, 'attribute value');
  });
  return names.length > 0 ? values.join(' / ') : undefined;
}

/** Each record as if it had a stock of its own. The shares add up to the pool. */
function withOwnStock(
  parent: WooRecord | undefined,
  records: WooRecord[],
  setting: Setting,
): WooRecord[] {
  const sharing = records.filter(({ quantity }) => quantity?.toLowerCase() === 'parent');
  if (sharing.length === 0) return records;
  const pool = filled(parent?.quantity, (cell) => readStock(cell, setting.mark));
  return records.map((record) => {
    const at = sharing.indexOf(record);
    if (at < 0) return record;
    if (pool === undefined) return { ...record, quantity: undefined };
    setting.findings.remark(SHARED_STOCK, record.number);
    const share = Math.floor(pool / sharing.length) + Number(at < pool % sharing.length);
    return { ...record, quantity: String(share) };
  });
}

/** A bad variation is skipped by itself. A bad parent throws. */
export function readVariations(
  parent: WooRecord | undefined,
  records: WooRecord[],
  label: string,
  setting: Setting,
): VariantList & {
  optionName: string | undefined;
  switchedOff: VariantInput[];
  rates: RateClaim[];
} {
  const rates: RateClaim[] = [];
  const list = createVariantList();
  const switchedOff: VariantInput[] = [];
  const names = optionNamesOf(parent, records);
  const isParentLive = filled(parent?.published, readPublished) !== false;
  const ordered = records.toSorted((a, b) => (Number(a.position) || 0) - (Number(b.position) || 0));
  for (const record of withOwnStock(parent, ordered, setting)) {
    setting.findings.attempt(record.number, record.name || label, () => {
      const value = valueOf(record, names, setting);
      const sourceId = truncate(idOf(record), 255) || undefined;
      if (isParentLive && filled(record.published, readPublished) === false) {
        if (value || sourceId || record.sku) switchedOff.push({ value, sourceId, sku: record.sku });
        throw new BadRecord('The variation is switched off');
      }
      const variant = { ...readVariant(record, setting), value, sourceId };
      const rate = readTaxColumns(record, parent);
      list.add(record.number, variant, picturesOf(record)[0]?.url);
      rates.push(rate);
    });
  }
  const optionName = names.map((name) => readName(name, 'attribute name')).join(' / ');
  if (parent && records.length === 0) rates.push(readTaxColumns(parent));
  return { ...list, optionName: optionName || undefined, switchedOff, rates };
}
