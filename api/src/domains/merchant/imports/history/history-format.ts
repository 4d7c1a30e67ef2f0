import type {
  Gathered,
  GatheredHistory,
  HistoryEntry,
  ReadContext,
} from '../formats/import-format';
import type { Findings } from '../reading/findings';
import { BadRecord } from '../reading/problems';
import type { Columns, Sheet, SheetRecord } from '../reading/sheet';
import { createFileDates, type FileDates } from './file-dates';

export const asGathered = (history: GatheredHistory): Gathered => ({
  count: 0,
  products: [],
  history,
});

/** Skips the record if reading it finds it bad. Unlike `attempt`, it names nobody. */
function orSkip<Value>({ skip }: Findings, record: number, read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BadRecord)) throw error;
    skip(record, error.message);
  }
}

/** For a file with one thing to a record. Reading waits until the file's dates and decimal mark are known. */
export async function gatherEach<Field extends string>(
  sheet: Sheet,
  { scratch, findings }: ReadContext,
  { columns, dateFields = [] }: { columns: Columns<Field>; dateFields?: NoInfer<Field>[] },
  read: (record: SheetRecord<Field>, dates: FileDates) => Omit<HistoryEntry, 'record'>,
): Promise<Gathered> {
  const records = scratch.spool<SheetRecord<Field>>();
  const dates = createFileDates();
  for await (const record of sheet.records(columns)) {
    records.add(record);
    for (const field of dateFields) dates.note(record[field]);
  }
  dates.settle();

  function* entries(): GatheredHistory['entries'] {
    const seen = new Map<string, number>();
    for (let at = 0; at < records.length; at++) {
      const record = records.at(at);
      yield orSkip(findings, record.number, () => {
        const entry = read(record, dates);
        if (seen.has(entry.key)) throw new BadRecord(`It repeats record ${seen.get(entry.key)}`);
        seen.set(entry.key, record.number);
        return { ...entry, record: record.number };
      });
    }
  }
  return asGathered({ count: records.length, entries: entries() });
}
