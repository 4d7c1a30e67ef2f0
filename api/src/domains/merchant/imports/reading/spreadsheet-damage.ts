import type { Findings, Remark } from './findings';

const ROUNDED: Remark = [
  'SKUs that a spreadsheet has rounded, like 6.29E+12, were not read',
  'Export again, and open that column as text',
];
const ROUNDED_BARCODE: Remark = [
  'Barcodes that a spreadsheet has rounded, like 6.29E+12, were not read',
  ROUNDED[1],
];
const ERROR_VALUE: Remark = [
  "Records with a spreadsheet's error, like #NAME?, in place of a text",
  'Those cells were not read',
];
const GARBLED: Remark = [
  'Records whose letters look garbled, like "Ã©" or "????"',
  'New products take them as they stand. Export again, and save as "CSV UTF-8"',
];
const PLACEHOLDER: Remark = [
  'Records with a placeholder, like N/A or NULL, in place of a value',
  'Those cells were not read',
];

/** A spreadsheet saves a long number, such as a barcode, as 6.29104E+12: its last digits are lost. */
const ROUNDED_NUMBER = /^\d(?:[.,]\d+)?E\+\d+$/i;
const SPREADSHEET_ERROR = /^#(NAME\?|VALUE!|REF!|N\/A|NUM!|DIV\/0!|NULL!|ERROR!)$/;
/** UTF-8 that was once read as Windows-1252, or letters that an old encoding had no place for. */
const GARBLED_TEXT = /Ã[\xa0-\xbf]|â€|[ØÙ][\x80-\xbf][ØÙ]|\?{4}|\uFFFD/;

const NO_VALUE = /^(NULL|NaN|nan|N\/A|\\N)$/;
const FORMULA = /^\s*[=+\-@'＝＋－＠]|^[\t\r]/;
const CODE = /^(0\d+|\d{12,})$/;

/**
 * Whether a text needs an apostrophe before it: a spreadsheet would run it as a formula, or take
 * its zeros or last digits off, or an import would take it for damage.
 */
export const needsGuard = (text: string): boolean =>
  [FORMULA, CODE, NO_VALUE, ROUNDED_NUMBER, SPREADSHEET_ERROR].some((kind) => kind.test(text));

export type CellKind = 'text' | 'sku' | 'barcode' | 'price' | 'quantity';

/**
 * Undoes what spreadsheets do to a cell. Where the value is lost it gives `undefined`, which keeps
 * what is stored. A lost price or quantity is left for its reader to refuse.
 */
export function repairCell(
  cell: string,
  kind: CellKind,
  record: number,
  findings: Findings,
): string | undefined {
  if (kind === 'price' || kind === 'quantity') return cell;
  const lost = (remark: Remark) => void findings.remark(remark, record);
  if (SPREADSHEET_ERROR.test(cell)) return lost(ERROR_VALUE);
  if (NO_VALUE.test(cell)) return lost(PLACEHOLDER);
  // An apostrophe, or `="…"`, stops a spreadsheet from reading a number or a formula.
  if (kind !== 'text') {
    if (ROUNDED_NUMBER.test(cell)) return lost(kind === 'sku' ? ROUNDED : ROUNDED_BARCODE);
    return cell.replace(/^'|^="(.*)"$/, '$1');
  }
  if (GARBLED_TEXT.test(cell)) findings.remark(GARBLED, record);
  return cell.startsWith("'") && needsGuard(cell.slice(1)) ? cell.slice(1) : cell;
}
