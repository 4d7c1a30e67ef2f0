import { posix } from 'node:path';
import { unreadableFile } from '../reading/problems';
import { SAVE_AS_CSV } from './decode-text';
import { MAX_RECORD_BYTES, TOP_RECORDS, type RawRecord, type Table } from './table';
import type { Scratch, ScratchFile, Spool } from './temporary-files';
import { openArchive, type Archive } from './workbook-archive';
import { numberText, readNumberFormats } from './workbook-numbers';

const WORKBOOK = 'xl/workbook.xml';
const MAX_SHEETS = 50;
const MAX_COLUMNS = 1000;
const MAX_SHARED_STRINGS = 5_000_000;

interface Workbook {
  archive: Archive;
  strings: Spool<string>;
  formats: string[];
  countsFrom1904: boolean;
}

/** Excel writes a control character as `_x000D_`. NUL and half a surrogate pair cannot be stored. */
const unescape = (text: string): string =>
  text
    .replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/[\0\p{Cs}]/gu, '');

function checkLength(length: number): void {
  if (length > MAX_RECORD_BYTES)
    throw unreadableFile(`A row of the workbook is longer than ${MAX_RECORD_BYTES} bytes`);
}

/** Gathers the text of one cell or shared string, without its formula or its phonetic guide. */
function textGatherer() {
  let [text, isWanted, isGuide] = ['', false, false];
  return {
    open(name: string) {
      isGuide ||= name === 'rPh';
      isWanted = (name === 't' || name === 'v') && !isGuide;
    },
    text(piece: string) {
      if (isWanted) checkLength((text += piece).length);
    },
    close(name: string) {
      isWanted = false;
      isGuide &&= name !== 'rPh';
    },
    take(): string {
      const whole = unescape(text);
      text = '';
      return whole;
    },
  };
}

async function readStrings(archive: Archive, path: string, strings: Spool<string>): Promise<void> {
  const gatherer = textGatherer();
  await archive.read(path, {
    ...gatherer,
    close(name) {
      gatherer.close(name);
      if (name === 'si' && strings.add(gatherer.take()) > MAX_SHARED_STRINGS)
        throw unreadableFile(`The workbook has too many cells. ${SAVE_AS_CSV}`, 'too_large');
    },
  });
}

/** `C7` is in column 2. */
const columnOf = (reference: string): number =>
  [...(/^[A-Z]{1,4}/.exec(reference)?.[0] ?? 'A')].reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  ) - 1;

function cellText(book: Workbook, stored: string, { t = 'n', s }: Record<string, string>): string {
  if (t === 'b') return stored === '1' ? 'TRUE' : 'FALSE';
  if (t === 'n') return numberText(stored, book.formats[Number(s)] ?? '', book.countsFrom1904);
  return t === 's' && stored ? book.strings.at(Number(stored)) : stored;
}

async function* rowsOf(
  book: Workbook,
  path: string,
  onProgress?: (share: number) => void,
): AsyncIterable<RawRecord> {
  const gatherer = textGatherer();
  const ready: RawRecord[] = [];
  let row: RawRecord = { number: 0, cells: [] };
  let cell: Record<string, string> = {};
  let [column, length, hasFormula, hasValue] = [-1, 0, false, false];

  const pauses = book.archive.scan(path, {
    text: gatherer.text,
    open(name, attributes) {
      gatherer.open(name);
      hasFormula ||= name === 'f';
      hasValue ||= name === 'v';
      if (name === 'row') {
        row = { number: Math.max(Number(attributes.r) | 0, row.number + 1), cells: [] };
        [column, length] = [-1, 0];
      } else if (name === 'c') {
        [cell, hasFormula, hasValue] = [attributes, false, false];
        column = cell.r ? columnOf(cell.r) : column + 1;
      }
    },
    close(name) {
      gatherer.close(name);
      if (name === 'row' && row.cells.length > 0) ready.push(row);
      if (name !== 'c') return;
      const stored = gatherer.take();
      // A program that writes formulas may leave working them out to whoever opens the file.
      const isUnworked = hasFormula && !stored && (!hasValue || cell.t !== 'str');
      const text = isUnworked ? '#VALUE!' : cellText(book, stored, cell);
      if (!text || column >= MAX_COLUMNS) return;
      checkLength((length += text.length));
      while (row.cells.length < column) row.cells.push('');
      row.cells[column] = text;
    },
  });
  for await (const share of pauses) {
    onProgress?.(share);
    yield* ready.splice(0);
  }
}

/** The visible worksheets of an .xlsx file. */
export async function workbookTables(file: ScratchFile, scratch: Scratch): Promise<Table[]> {
  const archive = await openArchive(file);
  if (!archive.has(WORKBOOK))
    throw unreadableFile(
      `The file is an archive, or a spreadsheet other than .xlsx. Unpack it, or ${SAVE_AS_CSV.replace('Save', 'save')}`,
      'unsupported_format',
    );
  const book: Workbook = { archive, strings: scratch.spool(), formats: [], countsFrom1904: false };
  const sheets: { name: string; id: string }[] = [];
  await archive.read(WORKBOOK, {
    open(tag, { name = '', state = 'visible', date1904 = '', ...rest }) {
      book.countsFrom1904 ||= ['1', 'true'].includes(date1904);
      const id = Object.entries(rest).find(([key]) => key.endsWith(':id'))?.[1];
      if (tag === 'sheet' && id && state === 'visible' && sheets.length < MAX_SHEETS)
        sheets.push({ name, id });
    },
  });

  const paths = new Map<string, string>();
  await archive.read('xl/_rels/workbook.xml.rels', {
    open(_, { Id, Type = '', Target = '' }) {
      const kind = posix.basename(Type);
      const path = posix.resolve('/xl', Target).slice(1);
      if (kind === 'worksheet' && sheets.some(({ id }) => id === Id)) paths.set(`#${Id}`, path);
      if (['styles', 'sharedStrings'].includes(kind) && archive.has(path)) paths.set(kind, path);
    },
  });
  book.formats = await readNumberFormats(archive, paths.get('styles'));
  const stringsPath = paths.get('sharedStrings');
  if (stringsPath) await readStrings(archive, stringsPath, book.strings);

  return sheets.flatMap(({ name, id }): Table[] => {
    const path = paths.get(`#${id}`);
    if (!path) return [];
    async function top(): Promise<RawRecord[]> {
      const rows: RawRecord[] = [];
      for await (const row of rowsOf(book, path as string))
        if (rows.push(row) === TOP_RECORDS) break;
      return rows;
    }
    return [{ name, top, records: (onProgress) => rowsOf(book, path, onProgress) }];
  });
}
