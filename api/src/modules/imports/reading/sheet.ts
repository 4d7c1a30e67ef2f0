import { Readable } from 'node:stream';
import { setImmediate as breathe } from 'node:timers/promises';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseNow } from 'csv-parse/sync';
import { decodeText } from './decode';
import { quote, unreadableFile } from './problems';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_ROWS_ABOVE_HEADER = 20;
const MAX_RECORD_BYTES = 1_000_000;
const MAX_RECORDS = 500_000;
const CHUNK_BYTES = 256 * 1024;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  /** The trimmed cell; `undefined` if the file has no such column, or the record stops short of it. */
  cell(column: string): string | undefined;
  /** Has text beyond the last column, so its cells have probably slipped. */
  overflows: boolean;
}

export interface Sheet {
  /** In lower case. */
  columns: string[];
  delimiter: string;
  rows(): AsyncIterable<Row>;
}

const optionsFor = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  max_record_size: MAX_RECORD_BYTES,
});

const columnName = (cell: string): string =>
  cell
    .normalize('NFKC')
    .replace(/[\s_]+/g, ' ')
    .trim()
    .toLowerCase();

function firstRecords(text: string, delimiter: string): string[][] {
  const options = {
    ...optionsFor(delimiter),
    to: MAX_ROWS_ABOVE_HEADER + 1,
    relax_quotes: true,
    skip_records_with_error: true,
  };
  return parseNow(text.slice(0, 100_000), options);
}

async function* chunksOf(bytes: Buffer): AsyncIterable<Buffer> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    yield bytes.subarray(at, at + CHUNK_BYTES);
    await breathe();
  }
}

function explain(error: CsvError): Error {
  const record = `Record ${Number(error.records) + 1}`;
  if (error.code === 'CSV_MAX_RECORD_SIZE')
    return unreadableFile(`${record} is longer than ${MAX_RECORD_BYTES} bytes`);
  if (error.code === 'CSV_QUOTE_NOT_CLOSED')
    return unreadableFile(
      `${record} opens a quote that is never closed. The file may have been cut short`,
    );
  return unreadableFile(
    `${record} has a stray quote. Put the cell in quotes, and double each quote inside it`,
  );
}

async function* readRows(
  text: string,
  delimiter: string,
  columns: string[],
  headerAt: number,
): AsyncIterable<Row> {
  const places = new Map(columns.map((name, at) => [name, at]));
  const records = Readable.from(chunksOf(Buffer.from(text))).pipe(parse(optionsFor(delimiter)));
  let number = 0;
  try {
    for await (const record of records as AsyncIterable<string[]>) {
      if (++number > MAX_RECORDS)
        throw unreadableFile(`The file has more than ${MAX_RECORDS} records. Split it`);
      const cells = record.map((cell) => cell.trim());
      const repeatsHeader = cells.every((cell, at) => columnName(cell) === (columns[at] ?? ''));
      if (number <= headerAt + 1 || repeatsHeader || cells.every((cell) => !cell)) continue;
      yield {
        number,
        cell: (column) => cells[places.get(column) ?? -1],
        overflows: cells.slice(columns.length).some(Boolean),
      };
    }
  } catch (error) {
    throw error instanceof CsvError ? explain(error) : error;
  }
}

/** Finds the delimiter and the header: the first row whose columns `isHeader` knows. */
export function openSheet(bytes: Buffer, isHeader: (columns: string[]) => boolean): Sheet {
  const text = decodeText(bytes);
  for (const delimiter of DELIMITERS) {
    const candidates = firstRecords(text, delimiter).map((record) => record.map(columnName));
    const headerAt = candidates.findIndex((columns) => columns.length > 1 && isHeader(columns));
    const columns = candidates[headerAt];
    if (columns)
      return { columns, delimiter, rows: () => readRows(text, delimiter, columns, headerAt) };
  }
  throw unreadableFile(
    `The columns are not those of Shopify's product CSV, which has one named "Handle". If the headers are translated, export again in English. The file starts ${quote(text.trimStart())}`,
    'unsupported_format',
  );
}
