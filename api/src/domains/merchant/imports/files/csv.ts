import { pipeline } from 'node:stream';
import { CsvError, parse, type Options, type Parser } from 'csv-parse';
import { parse as parseNow } from 'csv-parse/sync';
import { unreadableFile } from '../reading/problems';
import { encodingOf, textOf, type Encoding } from './decode-text';
import { MAX_RECORD_BYTES, TOP_RECORDS, type RawRecord, type Table } from './table';
import type { ScratchFile } from './temporary-files';

const DELIMITERS = [',', ';', '\t', '|'];
const TOP_LENGTH = 100_000;

/** In order. The later ones are for files typed by hand, as in `a, "b, c"` and `12" pan`. */
const TOLERANCES: Options[] = [{}, { trim: true }, { ltrim: true, relax_quotes: true }];

const optionsFor = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  max_record_size: MAX_RECORD_BYTES,
});

const strayQuote = (number: number): Error =>
  unreadableFile(
    `Record ${number} has a stray quote. Put the cell in quotes, and double each quote inside it`,
  );

function explain(error: CsvError): Error {
  const number = Number(error.records) + 1;
  if (error.code === 'CSV_MAX_RECORD_SIZE')
    return unreadableFile(
      `Record ${number} is longer than ${MAX_RECORD_BYTES} bytes, or opens a quote that is never closed`,
    );
  if (error.code === 'CSV_QUOTE_NOT_CLOSED')
    return unreadableFile(
      `Record ${number} opens a quote that is never closed. The file may have been cut short`,
    );
  return strayQuote(number);
}

async function* recordsOf(
  file: ScratchFile,
  encoding: Encoding,
  delimiter: string,
  onProgress: (share: number) => void,
): AsyncIterable<RawRecord> {
  async function* pieces({ info }: Parser): AsyncIterable<string> {
    let [records, length] = [0, 0];
    for await (const [text, share] of textOf(file, encoding)) {
      // The parser's own limit counts what cells hold, so it lets endless empty ones through.
      [records, length] = [info.records, text.length + (info.records === records ? length : 0)];
      if (length > 2 * MAX_RECORD_BYTES)
        throw unreadableFile(`Record ${records + 1} is longer than ${MAX_RECORD_BYTES} bytes`);
      onProgress(share);
      yield text;
    }
  }
  let given = 0;
  for (const tolerance of TOLERANCES) {
    const parser = parse({ ...optionsFor(delimiter), ...tolerance });
    pipeline(pieces(parser), parser, () => {});
    let number = 0;
    try {
      for await (const cells of parser as AsyncIterable<string[]>) {
        if (++number <= given) continue;
        // A quote that was left open has swallowed the cells up to the next one.
        const swallows = (cell: string) =>
          cell.startsWith('"') && (cell.includes(delimiter) || /[\r\n]/.test(cell));
        if (tolerance.relax_quotes && cells.some(swallows)) throw strayQuote(number);
        given = number;
        yield { number, cells };
      }
      return;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      if (tolerance.relax_quotes || !/(OPENING|CLOSING)_QUOTE$/.test(error.code))
        throw explain(error);
    }
  }
}

/** The file under each delimiter. Which is right shows in the header. */
export async function csvTables(file: ScratchFile): Promise<Table[]> {
  const encoding = await encodingOf(file);
  let start = '';
  for await (const [text] of textOf(file, encoding)) {
    start += text;
    if (start.length > TOP_LENGTH) break;
  }
  if (!start.trim()) throw unreadableFile('The file is empty');

  return DELIMITERS.map((delimiter) => ({
    delimiter,
    records: (onProgress) => recordsOf(file, encoding, delimiter, onProgress),
    top: async () =>
      parseNow(start, {
        ...optionsFor(delimiter),
        ...TOLERANCES.at(-1),
        to: TOP_RECORDS,
        skip_records_with_error: true,
      }).map((cells: string[], at) => ({ number: at + 1, cells })),
  }));
}
