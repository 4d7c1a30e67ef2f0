import { unreadableFile } from '../reading/problems';
import { csvTables } from './csv';
import { SAVE_AS_CSV } from './decode-text';
import type { Table } from './table';
import type { Scratch, ScratchFile } from './temporary-files';
import { workbookTables } from './workbook';

/** By their first bytes, in hexadecimal. */
const OTHER_KINDS = {
  d0cf11e0: 'an old Excel workbook (.xls), or one with a password',
  '1f8b': 'compressed with gzip',
  '25504446': 'a PDF',
  '89504e47': 'a picture',
  ffd8ff: 'a picture',
};

/** Goes by the content, whatever the file is called. */
export async function openTables(file: ScratchFile, scratch: Scratch): Promise<Table[]> {
  const signature = file.read(0, 4).toString('hex');
  if (signature === '504b0304') return workbookTables(file, scratch);
  const [, kind] = Object.entries(OTHER_KINDS).find(([start]) => signature.startsWith(start)) ?? [];
  if (kind) throw unreadableFile(`The file is ${kind}. ${SAVE_AS_CSV}`, 'unsupported_format');
  return csvTables(file);
}
