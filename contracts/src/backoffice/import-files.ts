import { unzipSync } from 'fflate';
import { IMPORT_KINDS } from './import-kinds';
import { MAX_IMPORT_BYTES, MAX_IMPORT_MEGABYTES } from './imports';

export const MAX_IMPORT_FILES = 50;
const MAX_UNPACKED_BYTES = 5 * MAX_IMPORT_BYTES;

export interface ImportFile {
  name: string;
  content: Blob;
}

/** The files cannot be taken as they are. Its message is for the merchant. */
export class ImportFileError extends Error {}

const isSheet = (path: string): boolean =>
  /\.(csv|tsv|txt|xlsx)$/i.test(path) && !/(^|\/)(__MACOSX|\.)/.test(path);

/** A zip's sheets. Any other file, a workbook included, is itself. */
async function unpack(file: ImportFile): Promise<ImportFile[]> {
  const { name, content } = file;
  if ((await content.slice(0, 4).text()) !== 'PK\x03\x04') return [file];
  const bytes = new Uint8Array(await content.arrayBuffer());
  const sizes = new Map<string, number>();
  try {
    unzipSync(bytes, { filter: (part) => !sizes.set(part.name, part.originalSize) });
    if (sizes.has('[Content_Types].xml')) return [file];
    const sheets = [...sizes].filter(([path]) => isSheet(path));
    if (sheets.length === 0) throw new ImportFileError(`${name} holds no CSV or Excel file`);
    if (
      sheets.some(([, size]) => size > MAX_IMPORT_BYTES) ||
      sheets.reduce((sum, [, size]) => sum + size, 0) > MAX_UNPACKED_BYTES
    )
      throw new ImportFileError(
        `${name} unpacks to more than the shop reads: ${MAX_IMPORT_MEGABYTES} MB a file, and five times that in all`,
      );
    return Object.entries(unzipSync(bytes, { filter: (part) => isSheet(part.name) })).map(
      ([path, part]) => ({
        name: path.split('/').pop() as string,
        content: new Blob([part as Uint8Array<ArrayBuffer>]),
      }),
    );
  } catch (error) {
    throw error instanceof ImportFileError
      ? error
      : new ImportFileError(`${name} is damaged, or was cut short. Download it again`);
  }
}

/** Unpacks any zips, and puts the files in the order to import them. The shop is asked what each holds only if there are several. */
export async function arrangeImport(
  given: ImportFile[],
  kindOf: (file: ImportFile) => Promise<string | null>,
): Promise<ImportFile[]> {
  const files: ImportFile[] = [];
  for (const file of given) files.push(...(await unpack(file)));
  if (files.length > MAX_IMPORT_FILES)
    throw new ImportFileError(`Import at most ${MAX_IMPORT_FILES} files at a time`);
  if (files.length === 1) return files;

  const ranks = new Map<ImportFile, number>();
  for (const file of files) {
    const kind = await kindOf(file);
    // One that the shop does not know comes last, and is refused there with its cause.
    ranks.set(file, kind ? IMPORT_KINDS.findIndex((each) => each === kind) : IMPORT_KINDS.length);
  }
  return files.sort(
    (a, b) =>
      (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0) ||
      a.name.localeCompare(b.name, 'en', { numeric: true }),
  );
}
