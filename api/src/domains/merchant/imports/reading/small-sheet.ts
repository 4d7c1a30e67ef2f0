import { openTables } from '../files/open-spreadsheet';
import type { RawRecord } from '../files/table';
import { openScratch } from '../files/temporary-files';
import type { SheetRow } from '@afiya/contracts/backoffice/batch-fields';
import { createFindings } from './findings';
import type { DecimalMark } from './numbers';
import { unreadableFile } from './problems';
import { columnKey, openSheet, type Columns, type SheetRecord } from './sheet';

export const MOST_ROWS = 2000;

interface Shape<Field extends string> {
  columns: Columns<Field>;
  /** Tells the header by the columns that a row names. */
  isHeader(has: (field: Field) => boolean): boolean;
  /** What to say of a file that has no such row. */
  needs: string;
}

/** Reads a sheet that is small enough to be taken within one request. */
export async function readSmallSheet<Field extends string>(
  dataFolder: string,
  bytes: Buffer,
  { columns, isHeader, needs }: Shape<Field>,
): Promise<{ records: SheetRecord<Field>[]; skipped: SheetRow[]; mark: DecimalMark }> {
  const scratch = openScratch(dataFolder);
  const names = ({ cells }: RawRecord) =>
    isHeader((field) => cells.some((cell) => columns[field].includes(columnKey(cell))));
  try {
    const file = scratch.file();
    file.append(bytes);
    for (const table of await openTables(file, scratch)) {
      const header = (await table.top()).find(names);
      if (!header) continue;
      const findings = createFindings();
      const sheet = openSheet(table, header, findings, () => {});
      const records: SheetRecord<Field>[] = [];
      for await (const record of sheet.records(columns)) {
        if (records.push(record) > MOST_ROWS)
          throw unreadableFile(`The sheet has more than ${MOST_ROWS} rows. Split it`);
      }
      const skipped = findings.lists().skipped.map(({ record, reason }): SheetRow => ({
        record,
        reference: '',
        outcome: 'skipped',
        message: reason,
      }));
      if (records.length + skipped.length === 0)
        throw unreadableFile('The sheet has a header but no rows');
      return { records, skipped, mark: sheet.decimalMark() };
    }
    throw unreadableFile(needs, 'unsupported_format');
  } finally {
    await scratch.close();
  }
}
