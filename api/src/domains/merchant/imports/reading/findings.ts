import type { ImportReport } from '@afiya/contracts/backoffice/imports';
import { BadRecord, quote } from './problems';

const MAX_RECORDS_NAMED = 50;

/** Something that many records may have in common: what it is, and what follows from it. */
export type Remark = readonly [subject: string, consequence: string];

export type FindingLists = Pick<ImportReport, 'skipped' | 'warnings' | 'ignored_columns'>;

/** What the merchant is told about a file, besides the counts. */
export interface Findings {
  skip(record: number, reason: string): void;
  /** Skips the record, under that name, if reading it finds it bad. */
  attempt<Value>(record: number, name: string, read: () => Value): Value | undefined;
  warn(message: string): void;
  remark(remark: Remark, record: number): void;
  ignore(headers: string[]): void;
  lists(): FindingLists;
}

export const warningAbout = (record: number, name: string, note: string): string =>
  `Record ${record}, ${quote(name)}: ${note}.`;

function summarise([subject, consequence]: Remark, records: number[]): string {
  const named = records.sort((a, b) => a - b).slice(0, MAX_RECORDS_NAMED);
  const more = records.length > named.length ? ', …' : '';
  return `${subject}: ${records.length} (record${records.length > 1 ? 's' : ''} ${named.join(', ')}${more}). ${consequence}.`;
}

export function createFindings(): Findings {
  const lists: FindingLists = { skipped: [], warnings: [], ignored_columns: [] };
  const remarks = new Map<Remark, number[]>();
  const skip: Findings['skip'] = (record, reason) => void lists.skipped.push({ record, reason });
  return {
    skip,
    attempt(record, name, read) {
      try {
        return read();
      } catch (error) {
        if (!(error instanceof BadRecord)) throw error;
        skip(record, `${quote(name)}: ${error.message}`);
      }
    },
    warn: (message) => void lists.warnings.push(message),
    remark(remark, record) {
      const records = remarks.get(remark) ?? [];
      if (records.at(-1) !== record) remarks.set(remark, records).get(remark)?.push(record);
    },
    ignore: (headers) => void (lists.ignored_columns = headers),
    lists: () => ({
      ...lists,
      warnings: [...[...remarks].map((each) => summarise(...each)), ...lists.warnings],
    }),
  };
}
