import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { fileFault } from '@afiya/contracts/common/file-fault';
import { isFromNewerVersion, knownMigrations } from '../../../core/database/migrations';
import { isFileKey } from '../../../core/files/file-store';
import { StartFailure } from '../../../core/start-failure';
import {
  END,
  FORMAT,
  MANIFEST,
  manifestSchema,
  totalsSchema,
  type Entry,
  type Manifest,
  type Totals,
} from './backup-format';

/** Above any one file that a shop accepts. */
const LARGEST_ENTRY = 512 * 1024 * 1024;

export const refusal = (cause: string): StartFailure =>
  new StartFailure(`${cause} Nothing was changed.`);

export async function* readEntries(file: string): AsyncGenerator<Entry> {
  const tar = extract();
  pipeline(createReadStream(file), createGunzip(), tar, () => {});
  for await (const entry of tar) {
    const { name, size = 0 } = entry.header;
    if (size > LARGEST_ENTRY) throw new Error(`${name} is too large`);
    const chunks: Buffer[] = [];
    for await (const chunk of entry) chunks.push(chunk as Buffer);
    yield { name, content: Buffer.concat(chunks) };
  }
}

function readManifest(file: string, { name, content }: Entry): Manifest {
  if (name !== MANIFEST) throw refusal(`${file} is not a backup of a shop.`);
  const given = JSON.parse(content.toString()) as Manifest;
  if (given.format > FORMAT || isFromNewerVersion(given.migration)) {
    throw refusal(`${file} was made by a newer version of Afiya. Restore it with that version.`);
  }
  const manifest = manifestSchema.safeParse(given).data;
  if (!manifest) throw refusal(`${file} is not a backup of a shop.`);
  if (!knownMigrations().some(({ folderMillis }) => folderMillis === manifest.migration)) {
    throw refusal(`${file} was made by a build of Afiya with migrations that this one lacks.`);
  }
  return manifest;
}

function explain(file: string, error: unknown, hasBegun: boolean): StartFailure {
  if (error instanceof StartFailure) return error;
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (syscall) return refusal(`${file} cannot be read: ${fileFault(code)}.`);
  if (code === 'Z_BUF_ERROR' || /unexpected end/i.test(message)) {
    return refusal(`${file} is cut short: it was not written or copied to its end.`);
  }
  return refusal(
    hasBegun
      ? `${file} is damaged (${message}).`
      : `${file} is not a backup of a shop, or its beginning is damaged.`,
  );
}

/** Reads the whole file, whose checksum is at its end, before anything is done with it. */
export async function checkBackup(file: string): Promise<{ manifest: Manifest; totals: Totals }> {
  const found: Totals = { rows: 0, jobs: 0, files: 0 };
  let manifest: Manifest | undefined;
  let totals: Totals | undefined;
  const lengthOf = ({ content }: Entry) => (JSON.parse(content.toString()) as unknown[]).length;

  try {
    for await (const entry of readEntries(file)) {
      const { name, content } = entry;
      if (!manifest) manifest = readManifest(file, entry);
      else if (name.startsWith('tables/')) found.rows += lengthOf(entry);
      else if (name.startsWith('jobs/')) found.jobs += lengthOf(entry);
      else if (name.startsWith('files/') && isFileKey(name)) found.files += 1;
      else if (name === END) totals = totalsSchema.parse(JSON.parse(content.toString()));
      else throw new Error(`it holds ${JSON.stringify(name)}`);
    }
    if (!manifest || !totals) throw new Error('unexpected end');
    if (JSON.stringify(found) !== JSON.stringify(totals)) throw new Error('a part is missing');
    return { manifest, totals };
  } catch (error) {
    // The message of a SyntaxError quotes the text, which is customers' data.
    const cause = error instanceof SyntaxError ? new Error('a part cannot be read') : error;
    throw explain(file, cause, manifest !== undefined);
  }
}
