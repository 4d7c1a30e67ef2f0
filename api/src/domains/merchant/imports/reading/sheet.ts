import type { RawRecord, Table } from '../files/table';
import { truncate } from './cells';
import type { Findings } from './findings';
import { decimalMarkOf, type DecimalMark } from './numbers';
import { quote, unreadableFile } from './problems';
import { repairCell, type CellKind } from './spreadsheet-damage';

const MAX_RECORDS = 1_000_000;

/** A header without its case, spaces and punctuation, and without "(AED)" after a price. */
export const columnKey = (header: string): string =>
  header
    .slice(0, 200)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\b(in )?(aed|dhs)\b/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, '');

/** The keys that a column may have, the preferred one first. */
export type Columns<Field extends string> = Record<Field, readonly string[]>;

/** The cells that the shop uses. Nothing else, such as the merchant's cost, is ever kept. */
export type SheetRecord<Field extends string> = Partial<Record<Field, string>> & { number: number };

export interface Sheet {
  keys: string[];
  /** A field is absent where the file lacks the column, or the record stops short of it. */
  records<Field extends string>(columns: Columns<Field>): AsyncIterable<SheetRecord<Field>>;
  /** These two are known once all records have been read. */
  decimalMark(): DecimalMark;
  /** The headers of the columns that held something and were not asked for. */
  ignored(): string[];
}

function kindOf(field: string): CellKind {
  if (/price$/i.test(field)) return 'price';
  if (field === 'quantity' || field === 'barcode') return field;
  return ['sku', 'parent', 'batch'].includes(field) ? 'sku' : 'text';
}

function isTotal(cells: string[]): boolean {
  const [label = '', ...sums] = cells.filter(Boolean);
  return (
    /^(grand |sub)?totals?:?$/i.test(label) && sums.every((sum) => /^(AED)?[-\d\s.,]+$/.test(sum))
  );
}

export function openSheet(
  table: Table,
  header: RawRecord,
  findings: Findings,
  onProgress: (share: number) => void,
): Sheet {
  const keys = header.cells.map(columnKey);
  const marks = new Set<DecimalMark>();
  const unused = new Set(keys.keys());
  const ignored: number[] = [];

  function placeOf(names: readonly string[]): number {
    const name = names.find((each) => keys.includes(each));
    const place = name === undefined ? -1 : keys.indexOf(name);
    if (name !== undefined && place !== keys.lastIndexOf(name))
      throw unreadableFile(
        `The file has two columns named ${quote(header.cells[place] ?? '')}. Remove one`,
      );
    unused.delete(place);
    return place;
  }

  async function* records<Field extends string>(columns: Columns<Field>) {
    const fields = Object.entries<readonly string[]>(columns)
      .map(([field, names]) => ({ field, place: placeOf(names), kind: kindOf(field) }))
      .filter(({ place }) => place >= 0);
    const prices = fields.filter(({ kind }) => kind === 'price').map(({ place }) => place);
    // Text beyond the last column, or a price whose bare decimal comma has pushed the rest along.
    const hasSlipped = (cells: string[]) =>
      table.delimiter !== undefined &&
      cells.length > keys.length &&
      (cells.slice(keys.length).some(Boolean) ||
        prices.some((at) =>
          /^\d+,\d\d(\d\.\d\d)?$/.test(cells.slice(at, at + 2).join(table.delimiter)),
        ));

    for await (const { number, cells: raw } of table.records(onProgress)) {
      if (number <= header.number) continue;
      const cells = raw.map((cell) => cell.trim());
      // Excel can save all of its 1,048,576 rows, empty.
      if (!cells.some(Boolean) && number <= 2 * MAX_RECORDS) continue;
      if (number > MAX_RECORDS)
        throw unreadableFile(`The file has more than ${MAX_RECORDS} records. Split it`);
      if (cells.every((cell, at) => columnKey(cell) === (keys[at] ?? ''))) continue;
      if (isTotal(cells)) {
        findings.skip(number, 'It is a row of totals');
        continue;
      }
      if (hasSlipped(cells)) {
        const advice = `put quotes around any cell that holds ${JSON.stringify(table.delimiter)}`;
        findings.skip(number, `It has more cells than the header: ${advice}`);
        continue;
      }
      cells.forEach((cell, place) => cell && unused.delete(place) && ignored.push(place));
      const record: Record<string, unknown> = { number };
      for (const { field, place, kind } of fields) {
        // A worksheet leaves its empty cells out.
        const cell = cells[place] ?? (table.delimiter ? undefined : '');
        record[field] = cell && repairCell(cell, kind, number, findings);
        if (cell && kind === 'price') marks.add(decimalMarkOf(cell));
      }
      yield record as SheetRecord<Field>;
    }
  }

  return {
    keys,
    records,
    decimalMark() {
      if (marks.has('comma')) return marks.has('point') ? 'unknown' : 'comma';
      // Where semicolons divide cells, the comma is likely to be the decimal mark.
      return marks.has('point') || table.delimiter !== ';' ? 'point' : 'unknown';
    },
    ignored: () =>
      ignored
        .sort((a, b) => a - b)
        .map((place) => truncate(header.cells[place]?.trim() || `Column ${place + 1}`, 200)),
  };
}
