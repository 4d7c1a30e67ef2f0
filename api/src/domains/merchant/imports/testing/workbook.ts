import { strToU8, zipSync } from 'fflate';

const FORMATS = { date: 1, padded: 2, percent: 3, dirhams: 4 };

/** Text is shared, as Excel does it. `xml` is the rest of the cell's element, after its place. */
type Cell =
  string | number | boolean | { number: number; format: keyof typeof FORMATS } | { xml: string };

const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/><numFmt numFmtId="165" formatCode="[$AED]\\ #,##0.00;[Red]-0"/></numFmts>
<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs>${[0, 16, 164, 9, 165].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`;

/** The parts of an .xlsx file with these sheets. One named "Hidden" is. */
export function workbookParts(sheets: Record<string, Cell[][]>): Record<string, string> {
  const strings: string[] = [];
  function element(cell: Cell): string {
    if (typeof cell === 'string') return ` t="s"><v>${strings.push(cell) - 1}</v>`;
    if (typeof cell === 'boolean') return ` t="b"><v>${Number(cell)}</v>`;
    if (typeof cell === 'number') return `><v>${cell.toPrecision(17).replace(/\.0+$/, '')}</v>`;
    return 'xml' in cell ? cell.xml : ` s="${FORMATS[cell.format]}"><v>${cell.number}</v>`;
  }
  const rowOf = (cells: Cell[], at: number) =>
    `<row r="${at + 1}">${cells.map((cell, column) => (cell === '' ? '' : `<c r="${String.fromCharCode(65 + column)}${at + 1}"${element(cell)}</c>`)).join('')}</row>`;
  const names = Object.keys(sheets);
  const worksheets = Object.values(sheets).map((rows, at) => [
    `xl/worksheets/${at}.xml`,
    `<worksheet><sheetData>${rows.map(rowOf).join('')}</sheetData></worksheet>`,
  ]);
  const link = (id: string, kind: string, target: string) =>
    `<Relationship Id="${id}" Type="relationships/${kind}" Target="${target}"/>`;
  const escaped = strings.map((text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;'));
  return {
    ...(Object.fromEntries(worksheets) as Record<string, string>),
    'xl/workbook.xml': `<workbook><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="r${at}"${name === 'Hidden' ? ' state="hidden"' : ''}/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => link(`r${at}`, 'worksheet', `worksheets/${at}.xml`)).join('')}${link('s', 'styles', 'styles.xml')}${link('t', 'sharedStrings', '/xl/strings.xml')}</Relationships>`,
    'xl/styles.xml': STYLES,
    'xl/strings.xml': `<sst>${escaped.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
  };
}

export const zip = (parts: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])), {
    mtime: '2027-03-01',
  });

export const workbook = (sheets: Record<string, Cell[][]>): Uint8Array =>
  zip(workbookParts(sheets));
