/** Tells Excel that a file is UTF-8. Without it, Arabic comes out garbled. */
export const BYTE_ORDER_MARK = '\uFEFF';

/** What a spreadsheet would run, even behind spaces or in its full-width form. */
const FORMULA = /^([\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** Text stays text: a leading apostrophe keeps a formula from running. */
export function textCell(text: string): string {
  return `"${FORMULA.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

export function amountCell(fils: number): string {
  return (fils / 100).toFixed(2);
}
