import { DAY } from '../../../../core/dubai-time';
import type { Archive } from './workbook-archive';

const MAX_STYLES = 70_000;
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY_ZERO_ON_OLD_MACS = Date.UTC(1904, 0, 1);

/** The built-in formats that change what a number means, or how many decimals it shows. */
function builtIn(id: number): string {
  if ((id >= 14 && id <= 22) || (id >= 45 && id <= 47)) return 'yyyy-mm-dd';
  if (id === 9 || id === 10) return '0%';
  return [2, 4, 7, 8, 39, 40, 43, 44].includes(id) ? '0.00' : '';
}

/** Each style's number format, without its colours, currencies and other literal text. */
export async function readNumberFormats(archive: Archive, path?: string): Promise<string[]> {
  const custom = new Map<string, string>();
  const formats: string[] = [];
  let inCellStyles = false;
  if (!path) return formats;
  await archive.read(path, {
    open(name, { numFmtId = '0', formatCode = '' }) {
      if (name === 'cellXfs') inCellStyles = true;
      if (name === 'numFmt' && custom.size < MAX_STYLES) {
        const bare = formatCode.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|AED|Dhs/gi, '');
        custom.set(numFmtId, bare.split(';')[0] ?? '');
      }
      if (name === 'xf' && inCellStyles && formats.length < MAX_STYLES)
        formats.push(custom.get(numFmtId) ?? builtIn(Number(numFmtId)));
    },
    close: (name) => void (inCellStyles &&= name !== 'cellXfs'),
  });
  return formats;
}

/**
 * A stored number as text. A date stays a date, so that a price which Excel took for one is
 * refused, and not read as 45,000 dirhams.
 */
export function numberText(stored: string, format: string, countsFrom1904: boolean): string {
  const number = Number(stored);
  if (!stored.trim() || !Number.isFinite(number)) return stored;
  if (/[dmyhs]/i.test(format)) {
    const zero = countsFrom1904 ? DAY_ZERO_ON_OLD_MACS : DAY_ZERO;
    const date = new Date(zero + Math.round((number * DAY) / 1000) * 1000);
    if (Number.isNaN(date.getTime())) return '#NUM!';
    return date.toISOString().slice(0, 19).replace('T', ' ').replace(' 00:00:00', '');
  }
  // Excel keeps 15 digits: 19.99 may be stored as 19.989999999999998.
  const shown = (value: number) => String(Number(value.toPrecision(15)));
  if (format.includes('%')) return `${shown(number * 100)}%`;
  if (Math.abs(number) >= 1e15) return number.toExponential().toUpperCase();
  if (/^0+$/.test(format) && /^\d+$/.test(stored)) return stored.padStart(format.length, '0');
  // A fourth decimal tells 1.234 from a thousand and more.
  return /\.\d{3}$/.test(shown(number)) && /\.00/.test(format)
    ? `${shown(number)}0`
    : shown(number);
}
